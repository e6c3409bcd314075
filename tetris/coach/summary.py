"""The verdict on a whole game: what went well, the habit that cost most, and what a medal needs."""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from ..events import Ending
from ..game import Game
from ..geometry.pieces import Spin
from ..rules.scoring import QUAD
from .habits import Habit, habits_of
from .note import Kind, Note
from .played import PlayedPiece
from .styles import can_judge

LEAST_RUN = 10  # pieces; a shorter run without a fault is not worth a word


class Praise(StrEnum):
    """What went well. The number goes before the words."""

    PERFECT_CLEARS = "perfect clears"
    T_SPINS = "T-spins that cleared lines"
    QUADS = "quads"
    NO_ERRORS = "pieces, and none misplaced"
    CLEAN_RUN = "pieces in a row well placed"
    FINESSE = "pieces, and no key wasted"
    LINES = "lines cleared"


class Unit(StrEnum):
    PACE = "pieces a second"
    POINTS = "points"


class Need(NamedTuple):
    unit: Unit
    needed: float
    played: float


class Summary(NamedTuple):
    praise: Praise | None  # None if there is nothing to praise
    praised: int  # how many of that
    habit: Habit | None  # the one that cost most
    pieces: int
    time_ms: int
    score: int
    race_pieces: int  # that the whole race took, or would at this rate; 0 if unknown or no race
    is_race: bool
    limit_ms: int  # of a game against the clock; otherwise 0

    def needs(self, mark: int) -> Need | None:
        """Return what a medal needs, whose mark is a race's milliseconds or else a score.

        The answer is None if the game reached the mark, or shows too little to say.
        A pace supposes the same placements, and is rounded up to a hundredth.
        """
        if mark <= 0 or not self.pieces:
            return None
        pace = 1000 * self.pieces / max(1, self.time_ms)
        if self.is_race:
            needed = 1000 * self.race_pieces / mark
        elif self.score >= mark:
            return None
        elif self.score and 0 < self.limit_ms <= self.time_ms:
            needed = pace * mark / self.score
        else:
            return Need(Unit.POINTS, mark, self.score)
        return Need(Unit.PACE, ceil(100 * needed) / 100, pace) if needed > pace else None

    def __str__(self) -> str:
        said = [f"Well done: {self.praise} ({self.praised})."] if self.praise else []
        if habit := self.habit:
            count = f"{len(habit.pieces)} of {self.pieces}"
            said.append(f"What cost most: a piece {habit.waste or habit.reason} ({count}).")
        return " ".join(said) or "There is nothing to say of this game."


def summary_of(game: Game, pieces: Sequence[PlayedPiece], notes: Sequence[Note]) -> Summary:
    goal = game.rules.goal
    return Summary(
        *_praise(game, pieces, notes),
        next((habit for habit in habits_of(notes) if habit.cost), None),
        game.pieces,
        game.time_ms,
        game.score,
        _race_pieces(game),
        goal.is_race,
        goal.time_ms,
    )


def _praise(
    game: Game, pieces: Sequence[PlayedPiece], notes: Sequence[Note]
) -> tuple[Praise | None, int]:
    """Return the first thing that was done often enough to be worth a word, and how often."""
    clears, count = [piece.verdict.clear for piece in pieces], len(pieces)
    errors = [-1, *(note.piece for note in notes if note.better), count]
    run = max(b - a - 1 for a, b in pairwise(errors)) * can_judge(game.rules)
    wasted = any(note.kind is Kind.FINESSE for note in notes)
    keyed = any(piece.verdict.keys for piece in pieces)
    deeds = (
        (Praise.PERFECT_CLEARS, sum(clear.perfect for clear in clears), 1),
        (Praise.NO_ERRORS, run * (run == count), LEAST_RUN),
        (Praise.T_SPINS, sum(c.lines > 0 and c.spin is Spin.FULL for c in clears), 2),
        (Praise.QUADS, sum(clear.lines >= QUAD for clear in clears), 2),
        (Praise.CLEAN_RUN, run, LEAST_RUN),
        (Praise.FINESSE, count * (keyed and not wasted), LEAST_RUN),
        (Praise.LINES, game.lines, 1),
    )
    return next(((praise, done) for praise, done, least in deeds if done >= least), (None, 0))


def _race_pieces(game: Game) -> int:
    rules = game.rules
    if game.ending is Ending.GOAL:
        return game.pieces
    if rules.goal.lines:
        cells = len(rules.shapes[0].rotations[0].cells)
        return max(game.pieces, ceil(rules.goal.lines * rules.width / cells))
    if rules.goal.garbage and game.garbage_cleared:
        return ceil(game.pieces * (1 + game.garbage_left / game.garbage_cleared))
    return 0
