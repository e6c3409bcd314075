"""The coach's notes on a game: on each piece's placement, keys and time."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from ..game import Replay
from ..game.view import View
from ..search.finesse import Keys
from ..search.placing import Placement
from .advice import BLUNDER, advise
from .played import PlayedPiece, played_pieces
from .reasons import Reason, reason_for
from .styles import can_judge

# So that notes of all kinds can be ranked, keys and time have a price in the weights' units.
FAULT_COST = 40
SECOND_COST = 100
# A hesitation is so many times the game's usual piece, and at least so much longer.
SLOW_TIMES, SLOW_BY_MS = 2.5, 1000


class Kind(StrEnum):
    BLUNDER = "blunder"
    MISTAKE = "mistake"
    FINESSE = "finesse"
    HESITATION = "hesitation"


class Note(NamedTuple):
    piece: int  # its number, from 0
    kind: Kind
    reason: Reason
    cost: int  # for ranking notes against each other
    time_ms: int  # when the piece came in
    took_ms: int
    view: View  # what the player could see then
    played: Placement
    better: Placement | None = None  # for a blunder or a mistake
    keys: Keys = ()  # for finesse: those that were pressed,
    fewest: Keys = ()  # and those that would have done

    def __repr__(self) -> str:
        return f"<Note on piece {self.piece}: {self.kind}, {self.reason}>"


def notes(replay: Replay) -> list[Note]:
    """Return a replay's notes, in game order. A piece may have several, of different kinds."""
    return [note for found in notes_by_piece(played_pieces(replay)) for note in found]


def notes_by_piece(pieces: Sequence[PlayedPiece]) -> Iterator[list[Note]]:
    usual_ms = sorted(piece.took_ms for piece in pieces)[len(pieces) // 2] if pieces else 0
    for piece in pieces:
        yield list(_notes_on(piece, usual_ms))


def _notes_on(piece: PlayedPiece, usual_ms: int) -> Iterator[Note]:
    number, view, played, start_ms, verdict = piece

    def note(kind: Kind, reason: Reason, cost: int) -> Note:
        return Note(number, kind, reason, cost, start_ms, piece.took_ms, view, played)

    if advice := advise(view, played):
        kind = Kind.BLUNDER if advice.cost >= BLUNDER else Kind.MISTAKE
        reason = reason_for(played, advice.better)
        yield note(kind, reason, advice.cost)._replace(better=advice.better)
    if verdict.faults:
        found = note(Kind.FINESSE, Reason.EXTRA_KEYS, FAULT_COST * verdict.faults)
        yield found._replace(keys=verdict.keys, fewest=verdict.fewest or ())
    if piece.took_ms > max(SLOW_TIMES * usual_ms, usual_ms + SLOW_BY_MS) and can_judge(view.rules):
        # Time is only worth something against the clock, and never as much as a blunder.
        lost_ms = (piece.took_ms - usual_ms) * view.rules.goal.is_timed
        yield note(Kind.HESITATION, Reason.SLOW, min(BLUNDER - 1, SECOND_COST * lost_ms // 1000))
