"""Where a piece can go: every resting place, tucks and spins included.

This is geometry, so it supposes that gravity and the lock timer leave time for any move.
"""

from __future__ import annotations

from typing import NamedTuple

from .board import Board, Cell, Tile, full_rows
from .handling import Button
from .pieces import Piece, Spin, entering
from .reach import reach_of
from .routes import route
from .rules import Rules


class Placement(NamedTuple):
    """All but its fields are worked out when asked for."""

    piece: Piece
    spin: Spin
    before: Board
    rules: Rules
    hold: bool = False  # whether it is for the piece that hold would bring in

    @property
    def cells(self) -> tuple[Cell, ...]:
        return self.piece.cells

    @property
    def cleared_rows(self) -> tuple[int, ...]:
        piece, width = self.piece, self.before.width
        form = piece.shape.rotations[piece.rotation]
        bits = self.before.bits | form.mask << (piece.bottom * width + piece.x + form.left)
        return full_rows(bits, width)

    @property
    def lines(self) -> int:
        return len(self.cleared_rows)

    @property
    def board(self) -> Board:
        """The board that results, with any full rows gone."""
        board = self.before.with_cells(self.piece.cells, Tile(self.piece.name))
        rows = board.full_rows()
        return board.without_rows(rows) if rows else board

    @property
    def buttons(self) -> tuple[Button, ...]:
        """The taps that take a new piece here and lock it."""
        shape = self.piece.shape
        start = entering(self.before, Piece(shape, 0, *shape.spawn), self.rules.spawn_above)
        buttons = route(self.before, self.rules, start, self.piece, self.spin)
        if buttons is None:
            raise ValueError(f"no buttons reach {self!r}")
        return (Button.HOLD,) * self.hold + buttons

    def _repr_svg_(self) -> str:
        from . import svg  # which imports this module

        return svg.render(self)

    def __repr__(self) -> str:
        spin = "" if self.spin is Spin.NONE else f", {self.spin} spin"
        return f"<Placement of {self.piece.name} at {self.cells}{spin}>"


def placements(board: Board, piece: str | Piece, rules: Rules) -> list[Placement]:
    """One for each distinct (cells, spin) that a new piece of this name can reach."""
    board = rules.fitted(board)
    reach = reach_of(rules, piece if isinstance(piece, str) else piece.name)
    found = []
    for rotation, spin, places in reach.landings(board.bits):
        while places:
            place = places.bit_length() - 1
            places ^= 1 << place
            found.append(Placement(reach.piece_at(rotation, place), spin, board, rules))
    return found
