"""What the coach has found in one game, as it arrives from the worker."""

from __future__ import annotations

from typing import NamedTuple

from tetris import Replay
from tetris.coach import Kind, Note

from ..shell.tasks import Message
from . import reviewer

MOMENTS = 3


class Mark(NamedTuple):
    """As much of a note as the timeline needs. A long game has thousands."""

    piece: int
    kind: Kind
    time_ms: int
    took_ms: int
    cost: int


class Findings:
    """The coach's notes on one game, and the height of its stack after each piece."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.clear()

    def clear(self) -> None:
        self.share = 0.0
        self.marks: list[Mark] = []
        self.stack: list[tuple[int, int, int]] = []  # after each piece: the time, rows and holes
        self.moments: list[int] = []  # which marks cost most, each on a piece of its own
        self.open: int | None = None  # the mark that is being shown
        self._notes: list[Message] = []

    @property
    def whole(self) -> bool:
        return self.share >= 1

    def add(self, reply: Message) -> None:
        self.share = reply["share"]
        self.stack += reply["stack"]
        self._notes += reply["notes"]
        for note in reply["notes"]:
            mark = Mark(*(note[name] for name in Mark._fields))
            self.marks.append(mark._replace(kind=Kind(mark.kind)))
        if self.whole:
            costliest: dict[int, int] = {}
            for number in sorted(range(len(self.marks)), key=lambda n: -self.marks[n].cost):
                costliest.setdefault(self.marks[number].piece, number)
            self.moments = list(costliest.values())[:MOMENTS]

    def note(self, number: int) -> Note:
        return reviewer.read_note(self._notes[number], self.replay.rules)
