"""A depth-first search for a puzzle's solution, tidiest stack first, within a budget.

It works on a board's bits, and makes placements only for the answer. It tries every resting
place that leaves the stack inside the visible field.
"""

from __future__ import annotations

from collections.abc import Generator, Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from ..geometry.board import full_rows, without_rows
from ..geometry.pieces import Spin
from ..search.placing import Placement
from ..search.reach import reach_of
from .pruning import SQUARES, could_fill, roughness, shortfall
from .puzzle import Puzzle

DEFAULT_BUDGET = 800_000  # positions
SLICE = 500  # positions between two reports
# Finding where a piece can go takes about as long as looking at so many of the results.
LANDINGS_COST = 10


class Outcome(StrEnum):
    SEARCHING = "searching"
    SOLVED = "solved"
    NO_SOLUTION = "no_solution"
    BUDGET_SPENT = "budget_spent"


class Result(NamedTuple):
    outcome: Outcome
    positions: int  # how much of the budget is used
    placements: tuple[Placement, ...] = ()


def solve(puzzle: Puzzle, budget: int = DEFAULT_BUDGET) -> Result:
    *_, result = solving(puzzle, budget)
    return result


def solving(
    puzzle: Puzzle, budget: int = DEFAULT_BUDGET, *, can_hold: bool = True
) -> Iterator[Result]:
    """Solve a puzzle in slices of a few milliseconds. All but the last result are "searching".

    Without `can_hold`, the first piece must be placed first, as when it has just come out of hold.
    """
    search, used, reported = _Solver(puzzle, can_hold), 0, 0
    for positions in search.run():
        used += positions
        if used > budget:
            yield Result(Outcome.BUDGET_SPENT, budget)
            return
        if used - reported >= SLICE:
            reported = used
            yield Result(Outcome.SEARCHING, used)
    outcome = Outcome.SOLVED if search.path else Outcome.NO_SOLUTION
    yield Result(outcome, used, tuple(_placements(puzzle, search.path)))


class _Move(NamedTuple):
    choice: int  # which of the pieces left: the first, or by way of hold the second
    rotation: int
    place: int
    spin: Spin


class _Node(NamedTuple):
    bits: int
    pieces: str  # those left, starting with any that is held
    lines: int  # cleared so far
    moves: int  # how many more may be made


class _Solver:
    def __init__(self, puzzle: Puzzle, can_hold: bool) -> None:
        self.path: list[_Move] = []  # the solution, once there is one
        self._puzzle, self._can_hold = puzzle, can_hold
        self._width = puzzle.board.width
        self._seen: set[_Node] = set()
        # A perfect clear need not fill the empty rows under a stack that floats.
        self._floats = not all(any(row) for row in puzzle.board.rows)

    def run(self) -> Iterator[int]:
        """Search, and yield the cost of each step, in positions."""
        puzzle = self._puzzle
        for moves in self._lengths():
            start = _Node(puzzle.board.bits, puzzle.pieces, 0, moves)
            if self._promise(start) is not None and (yield from self._explore(start)):
                return

    def _lengths(self) -> Iterable[int]:
        """Return the lengths of solution to try, short ones first.

        Lines are far easier to find with pieces to spare, so those skip to the longest.
        """
        most = len(self._puzzle.pieces)
        if self._puzzle.goal == "lines" and most > 2:
            return 1, 2, most
        return range(1, most + 1)

    def _explore(self, node: _Node) -> Generator[int, None, bool]:
        ranked, positions = [], 0
        for choice in self._choices(node):
            positions += LANDINGS_COST
            for move, child in self._children(node, choice):
                positions += 1
                if self._wins(node, move, child):
                    yield positions
                    self.path = [move]
                    return True
                if child.moves and child not in self._seen:
                    promise = self._promise(child)
                    if promise is not None:
                        self._seen.add(child)
                        ranked.append((promise, move, child))
        yield positions
        for _, move, child in sorted(ranked):
            if (yield from self._explore(child)):
                self.path.insert(0, move)
                return True
        return False

    def _choices(self, node: _Node) -> list[int]:
        may_hold = self._puzzle.hold and (self._can_hold or node.pieces != self._puzzle.pieces)
        names = node.pieces[: 1 + may_hold]
        if self._puzzle.goal == "tspin" and node.moves == 1:
            return [names.index("T")] if "T" in names else []
        return [names.index(name) for name in dict.fromkeys(names)]

    def _children(self, node: _Node, choice: int) -> Iterator[tuple[_Move, _Node]]:
        width, reach = self._width, reach_of(self._puzzle.rules, node.pieces[choice])
        pieces = node.pieces[:choice] + node.pieces[choice + 1 :]
        for rotation, spin, places in reach.landings(node.bits):
            mask = reach.shape.rotations[rotation].mask
            while places:
                place = places.bit_length() - 1
                places ^= 1 << place
                bits = node.bits | mask << place
                if rows := full_rows(bits, width):
                    bits = without_rows(bits, width, rows)
                child = _Node(bits, pieces, node.lines + len(rows), node.moves - 1)
                yield _Move(choice, rotation, place, spin), child

    def _wins(self, node: _Node, move: _Move, child: _Node) -> bool:
        goal, lines = self._puzzle.goal, self._puzzle.lines
        if goal == "tspin":
            return move.spin is not Spin.NONE and child.lines - node.lines >= lines
        return child.lines >= lines if goal == "lines" else not child.bits

    def _promise(self, node: _Node) -> int | None:
        """Rank a node, the lower the better; return None if the goal is surely out of reach."""
        puzzle, width, bits = self._puzzle, self._width, node.bits
        squares, usable = node.moves * SQUARES, node.pieces[: node.moves + puzzle.hold]
        if bits >> puzzle.rules.height * width:
            return None
        if puzzle.goal == "perfect":
            rows, spare = divmod(bits.bit_count() + squares, width)
            if spare or not (
                self._floats or (not bits >> rows * width and could_fill(bits, width, rows, usable))
            ):
                return None
            return roughness(bits, width)
        if puzzle.goal == "tspin" and "T" not in usable:
            return None
        lines = puzzle.lines - node.lines if puzzle.goal == "lines" else puzzle.lines
        needed = shortfall(bits, width, lines)
        return None if needed > squares else 2 * needed + roughness(bits, width)


def _placements(puzzle: Puzzle, path: list[_Move]) -> Iterator[Placement]:
    board, pieces, holding = puzzle.board, list(puzzle.pieces), False
    for choice, rotation, place, spin in path:
        # The piece in play comes after a held one, which comes out by itself when it is the last.
        in_play = int(holding and len(pieces) > 1)
        hold = pieces[choice] != pieces[in_play]
        holding |= hold or puzzle.pieces != puzzle.queue  # which differ if one starts in hold
        piece = reach_of(puzzle.rules, pieces.pop(choice)).piece_at(rotation, place)
        yield (placement := Placement(piece, spin, board, puzzle.rules, hold))
        board = placement.board
