"""Where a piece can go: every resting place, tucks and spins included.

This is geometry, so it supposes that gravity and the lock timer leave time for any move.
"""

from __future__ import annotations

from typing import NamedTuple

from ..geometry.board import Board, Cell, Tile, full_rows
from ..geometry.pieces import Piece, Spin
from ..rules import Rules
from ..rules.handling import Button
from .reach import reach_of
from .routes import Route, Start, route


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
        return self.before.with_cells(self.piece.cells, Tile(self.piece.name)).cleared()

    @property
    def buttons(self) -> tuple[Button, ...]:
        """The taps that take a new piece here and lock it."""
        return route_to(self, None)

    def _repr_svg_(self) -> str:
        from .. import svg  # which is a layer above

        return svg.render(self)

    def __repr__(self) -> str:
        spin = "" if self.spin is Spin.NONE else f", {self.spin} spin"
        return f"<Placement of {self.piece.name} at {self.cells}{spin}>"


def placements(board: Board, piece: str | Piece, rules: Rules) -> list[Placement]:
    """One for each distinct (cells, spin) that a new piece of this name can reach."""
    return placements_from(None, board, piece if isinstance(piece, str) else piece.name, rules)


def placements_from(start: Start | None, board: Board, name: str, rules: Rules) -> list[Placement]:
    """The same for a piece that has moved to `start`."""
    board, reach = rules.fitted(board), reach_of(rules, name)
    found = []
    for rotation, spin, places in reach.landings(board.bits, start):
        while places:
            place = places.bit_length() - 1
            places ^= 1 << place
            found.append(Placement(reach.piece_at(rotation, place), spin, board, rules))
    return found


def route_to(placement: Placement, start: Start | None) -> Route:
    """The taps that lock a piece there, from `start`. Without one, or after hold, it is new."""
    piece, spin, board, rules, hold = placement
    if hold or not start:
        start = Start.of(board, piece, rules)
    buttons = route(board, rules, start.piece, piece, spin, start.last_turn)
    if buttons is None:
        raise ValueError(f"no buttons reach {placement!r}")
    return (Button.HOLD,) * hold + buttons
