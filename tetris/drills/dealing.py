"""The dealing of bags that can finish a drill. The search that proves it gives the way, too.

Pieces in hand are a string that starts with any held piece, as in the puzzles' solver: hold lets
a player place either of its first two.
"""

from __future__ import annotations

import math
from collections.abc import Generator, Iterator, Mapping
from functools import lru_cache
from random import Random
from typing import NamedTuple

from ..geometry.board import Board, Cell
from ..puzzles import Outcome, Puzzle, solving
from ..puzzles.puzzle import free_rules
from ..puzzles.reading import PIECES, GoalKind
from ..search.placing import Placement, placements
from .drill import Drill, DrillError

RULES = free_rules(Board.empty()).changed(height=14)
MOST_BAGS_TRIED = 3000
TRIES_FOR_A_LATER_BAG = 30  # and then the earlier ones are dealt again
GOAL_BUDGET = 6000  # positions; it is quicker to deal again than to search on
DEAL_BUDGET = 600_000  # positions, which take a few seconds; the shipped drills need under 20,000

Outline = Mapping[str, frozenset[Cell]]


class DrillStep(NamedTuple):
    """One task: fill an outline, or reach a goal before so many pieces are placed in all."""

    outline: Outline
    goal: tuple[GoalKind, int] | None = None
    pieces: int = 0


class Deal(NamedTuple):
    queue: str = ""
    steps: tuple[DrillStep, ...] = ()
    way: tuple[Placement, ...] = ()  # that finishes it; their `hold` says nothing

    @property
    def board(self) -> Board:
        return self.way[-1].board if self.way else Board.empty()

    @property
    def in_hand(self) -> str:
        left = self.queue
        for placement in self.way:
            left = left.replace(placement.piece.name, "", 1)
        return left


def deal(drill: Drill, seed: int) -> Deal:
    """Return bags that can finish the drill. Raise DrillError if `DEAL_BUDGET` finds none."""
    *_, found = dealing(drill, seed, DEAL_BUDGET)
    assert found
    return found


def dealing(drill: Drill, seed: int, budget: float = math.inf) -> Iterator[Deal | None]:
    """Search for a deal in slices of a few milliseconds: yield None after each, then the deal."""
    if drill.bags[0].goal == ("perfect", 0):  # only five pieces could, and no five different do
        raise DrillError("bag 1 cannot end in a perfect clear; give that goal to a second bag")
    dice, so_far, done, tries, furthest = Random(seed), Deal(), 0, 0, 0
    for _ in range(MOST_BAGS_TRIED):
        bag = "".join(sorted(PIECES, key=lambda _: dice.random()))
        longer, positions = yield from _with_bag(
            drill, done, so_far._replace(queue=so_far.queue + bag)
        )
        tries, budget = tries + 1, budget - positions
        if longer:
            so_far, done, tries = longer, done + 1, 0
            furthest = max(furthest, done)
            if done == len(drill.bags):
                yield so_far
                return
        elif tries >= TRIES_FOR_A_LATER_BAG:
            so_far, done, tries = Deal(), 0, 0
        if budget <= 0:
            break
        yield None
    raise DrillError(f"bag {furthest + 1} could not be finished in any order of pieces tried")


def _with_bag(
    drill: Drill, number: int, deal: Deal
) -> Generator[None, None, tuple[Deal | None, int]]:
    """Return the deal with this bag played, if it can be, and the positions that were searched."""
    (shapes, goal), board, positions = drill.bags[number], deal.board, 0
    if shapes:
        fitting = (
            shape.pieces
            for shape in shapes
            if shape.under == board.bits and _can_stand(board, frozenset(shape.pieces.items()))
        )
        ways = ((outline, build(board, deal.in_hand, outline)) for outline in fitting)
        outline, way = next((each for each in ways if each[1]), ({}, None))
        if not way:
            return None, positions
        deal = Deal(deal.queue, (*deal.steps, DrillStep(outline)), (*deal.way, *way))
    if goal:
        for result in solving(Puzzle(deal.board, deal.in_hand, *goal), GOAL_BUDGET):
            if result.outcome is Outcome.SEARCHING:
                yield None
        positions = result.positions
        if result.outcome is not Outcome.SOLVED:
            return None, positions
        step = DrillStep({}, goal, len(deal.queue))
        deal = Deal(
            deal.queue, (*deal.steps, step), (*deal.way, *map(_in_our_field, result.placements))
        )
    return deal, positions


@lru_cache(maxsize=4096)
def _can_stand(board: Board, pieces: frozenset[tuple[str, frozenset[Cell]]]) -> bool:
    """Say whether any order at all builds a shape, which spares trying it with every bag."""
    return not pieces or any(
        (placement := _reaching(board, *piece)) and _can_stand(placement.board, pieces - {piece})
        for piece in pieces
    )


def build(
    board: Board, in_hand: str, outline: Outline, can_hold: bool = True
) -> list[Placement] | None:
    """Return an order in which these pieces fill the outline, if there is one."""
    if not outline:
        return []
    for name in dict.fromkeys(in_hand[: 1 + can_hold]):
        if name in outline and (placement := _reaching(board, name, outline[name])):
            rest = {other: cells for other, cells in outline.items() if other != name}
            way = build(placement.board, in_hand.replace(name, "", 1), rest)
            if way is not None:
                return [placement, *way]
    return None


def _in_our_field(found: Placement) -> Placement:
    """Move a placement from the solver's field, which is only as high as it needs, to ours."""
    return found._replace(
        piece=found.piece._replace(shape=RULES.shape(found.piece.name)), rules=RULES
    )


def _reaching(board: Board, name: str, cells: frozenset[Cell]) -> Placement | None:
    return next((p for p in placements(board, name, RULES) if cells == set(p.cells)), None)
