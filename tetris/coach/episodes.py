"""Runs of errors. Each is one episode, which is blamed on its first piece."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from .note import Kind, Note
from .reasons import Reason

GAP = 3  # errors at most so many pieces apart are one run


class Episode(NamedTuple):
    pieces: tuple[int, ...]  # the number of each that was a blunder or a mistake
    kind: Kind  # the worst among them
    reason: Reason  # of the first
    cost: int  # the chance that they lost together, in thousandths

    @property
    def piece(self) -> int:
        """The number of the piece at which it starts."""
        return self.pieces[0]


def episodes_of(notes: Iterable[Note]) -> list[Episode]:
    runs: list[list[Note]] = []
    for note in notes:
        if note.better:
            if not runs or note.piece - runs[-1][-1].piece > GAP:
                runs.append([])
            runs[-1].append(note)
    return [
        Episode(
            tuple(note.piece for note in run),
            Kind.BLUNDER if any(note.kind is Kind.BLUNDER for note in run) else Kind.MISTAKE,
            run[0].reason,
            min(1000, sum(note.cost for note in run)),
        )
        for run in runs
    ]
