"""The fewest presses that put a piece somewhere: taps, holds to the wall, and turns."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from ..geometry.board import Board, Cell
from ..geometry.pieces import Piece, dropped, fits, moved, turned
from ..rules import Rules
from ..rules.handling import DIRECTIONS, TURNS, Button

# A stack this far below a new piece is out of reach of any turn or kick.
CLEARANCE = 5
Footprint = frozenset[Cell]


class Key(NamedTuple):
    button: Button
    held: bool = False  # so that the piece slides


Keys = tuple[Key, ...]


class Finesse:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._turns = [button for button in TURNS if rules.allows(button)]
        self._in_the_open: dict[str, dict[Footprint, Keys]] = {}

    def fewest_keys(self, board: Board, spawned: Piece, locked: Piece) -> Keys | None:
        """Return the fewest presses that take a new piece to where it locked.

        The answer is None for a place that no straight drop reaches, such as a tuck.
        """
        if any(board.filled(x, up) for x, y in locked.cells for up in range(y, board.height)):
            return None
        if board.height + CLEARANCE > spawned.bottom:
            cells = set(locked.cells)
            ways = self._ways(board, spawned)
            return next((k for piece, k in ways if set(dropped(board, piece).cells) == cells), None)
        if spawned.name not in self._in_the_open:
            farthest_first = reversed(list(self._ways(Board.empty(board.width), spawned)))
            self._in_the_open[spawned.name] = {_footprint(p): k for p, k in farthest_first}
        return self._in_the_open[spawned.name].get(_footprint(locked))

    def _ways(self, board: Board, spawned: Piece) -> Iterator[tuple[Piece, Keys]]:
        """Yield each place that presses alone can reach, nearest first, with those presses."""
        seen, queue = {spawned[1:4]}, deque[tuple[Piece, Keys]]([(spawned, ())])
        while queue:
            piece, keys = queue.popleft()
            yield piece, keys
            for following, key in self._after_one_press(board, piece):
                if following[1:4] not in seen:
                    seen.add(following[1:4])
                    queue.append((following, (*keys, key)))

    def _after_one_press(self, board: Board, piece: Piece) -> Iterator[tuple[Piece, Key]]:
        for button, direction in DIRECTIONS.items():
            reach = 0
            while fits(board, piece, reach + direction):
                reach += direction
            if reach:
                yield moved(piece, direction, 0), Key(button)
                yield moved(piece, reach, 0), Key(button, held=True)
        for button in self._turns:
            if kicked := turned(board, piece, TURNS[button], upward=self._rules.lock_resets > 0):
                yield kicked.piece, Key(button)


def _footprint(piece: Piece) -> Footprint:
    """Return a piece's cells, moved down to the floor so that its height plays no part."""
    bottom = piece.bottom
    return frozenset((x, y - bottom) for x, y in piece.cells)
