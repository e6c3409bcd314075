"""The fewest presses that put a piece somewhere: taps, holds to the wall, and turns."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator

from ..geometry.board import Board, Cell
from ..geometry.pieces import Piece, dropped, fits, moved, turned
from ..rules import Rules
from ..rules.handling import TURNS

# A stack this far below a new piece is out of reach of any turn or kick.
CLEARANCE = 5
Footprint = frozenset[Cell]


class Finesse:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._turns = [turn for button, turn in TURNS.items() if rules.allows(button)]
        self._in_the_open: dict[str, dict[Footprint, int]] = {}

    def fewest_presses(self, board: Board, spawned: Piece, locked: Piece) -> int | None:
        """None for a place that no straight drop reaches, such as a tuck."""
        if any(board.filled(x, up) for x, y in locked.cells for up in range(y, board.height)):
            return None
        if board.height + CLEARANCE > spawned.bottom:
            cells = set(locked.cells)
            ways = self._ways(board, spawned)
            return next((n for piece, n in ways if set(dropped(board, piece).cells) == cells), None)
        if spawned.name not in self._in_the_open:
            farthest_first = reversed(list(self._ways(Board.empty(board.width), spawned)))
            self._in_the_open[spawned.name] = {_footprint(p): n for p, n in farthest_first}
        return self._in_the_open[spawned.name].get(_footprint(locked))

    def _ways(self, board: Board, spawned: Piece) -> Iterator[tuple[Piece, int]]:
        """Each place that presses alone can reach, nearest first, with how many it takes."""
        seen, queue = {spawned[1:4]}, deque([(spawned, 0)])
        while queue:
            piece, presses = queue.popleft()
            yield piece, presses
            for following in self._after_one_press(board, piece):
                if following[1:4] not in seen:
                    seen.add(following[1:4])
                    queue.append((following, presses + 1))

    def _after_one_press(self, board: Board, piece: Piece) -> Iterator[Piece]:
        for direction in (-1, 1):
            reach = 0
            while fits(board, piece, reach + direction):
                reach += direction
            if reach:
                yield moved(piece, direction, 0)
                yield moved(piece, reach, 0)
        for turn in self._turns:
            if kicked := turned(board, piece, turn):
                yield kicked.piece


def _footprint(piece: Piece) -> Footprint:
    """A piece's cells, whatever its height."""
    bottom = piece.bottom
    return frozenset((x, y - bottom) for x, y in piece.cells)
