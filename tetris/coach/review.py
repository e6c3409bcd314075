"""The coach's notes on a game: on each piece's placement, keys and time."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from .advice import BLUNDER, advise
from .note import Kind, Note
from .played import PlayedPiece
from .reasons import Reason, reason_for
from .styles import can_judge

# So that notes of all kinds can be ranked, keys and time have a price.
FAULT_COST = 4
SECOND_COST = 10
MOST_FOR_TIME = 50
# A hesitation is so many times the game's usual piece, and at least so much longer.
SLOW_TIMES, SLOW_BY_MS = 2.5, 1000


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
        yield note(kind, reason, min(1000, advice.cost // 10))._replace(better=advice.better)
    if verdict.faults:
        found = note(Kind.FINESSE, Reason.EXTRA_KEYS, FAULT_COST * verdict.faults)
        yield found._replace(keys=verdict.keys, fewest=verdict.fewest or ())
    if piece.took_ms > max(SLOW_TIMES * usual_ms, usual_ms + SLOW_BY_MS) and can_judge(view.rules):
        # Time is only worth something against the clock.
        lost_ms = (piece.took_ms - usual_ms) * view.rules.goal.is_timed
        yield note(Kind.HESITATION, Reason.SLOW, min(MOST_FOR_TIME, SECOND_COST * lost_ms // 1000))
