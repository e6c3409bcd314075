"""A piece's placements: every resting place that it can reach, tucks and spins included.

No time passes on the way, so gravity plays no part. A limit on a resting piece's moves does.
"""

from __future__ import annotations

from typing import NamedTuple

from ..geometry.board import Board, Cell, Tile, full_rows
from ..geometry.pieces import Piece, Spin
from ..rules import Rules
from ..rules.handling import Button, Taps
from ..rules.on_lock import CheckedResult
from .lock_timer import spare_moves
from .reach import Landing, Reach, reach_of
from .routes import Start, route, routes_within_limits


class Placement(NamedTuple):
    """A place and a spin with which a piece can lock.

    All but its fields are worked out when asked for.
    """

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
        if self.rules.on_lock:
            return self.result.board.full_rows()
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
        if self.rules.on_lock:
            return self.result.board.cleared()
        return self.before.with_cells(self.piece.cells, Tile(self.piece.name)).cleared()

    @property
    def result(self) -> CheckedResult:
        """The board before any rows clear, and the points and ending of any `on_lock` function."""
        board = self.before.with_cells(self.piece.cells, Tile(self.piece.name))
        return self.rules.after_lock(board, self.piece, self.spin)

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
    """Return a placement for each distinct (cells, spin) that a new such piece can reach."""
    return placements_from(None, board, piece if isinstance(piece, str) else piece.name, rules)


def placements_from(start: Start | None, board: Board, name: str, rules: Rules) -> list[Placement]:
    """Return the placements of a piece that has moved to `start`; with None, of a new one."""
    board, reach = rules.fitted(board), reach_of(rules, name)
    spare = spare_moves(rules, start.lock_timer if start else None)
    landings, whole = reach.landings_within(spare, board.bits, start)
    sure = _listed(landings, reach, board, rules)
    if whole:
        return sure
    every = _listed(reach.landings(board.bits, start), reach, board, rules)
    if len(every) == len(sure):
        return every
    falling = (start or Start.of(board, every[0].piece, rules)).falling(board, rules)
    doubtful = [(p.piece, p.spin) for p in every if p not in sure]
    routes = routes_within_limits(falling, rules, doubtful)
    return [p for p in every if p in sure or (p.piece, p.spin) in routes]


def _listed(landings: list[Landing], reach: Reach, board: Board, rules: Rules) -> list[Placement]:
    found = []
    for rotation, spin, places in landings:
        while places:
            place = places.bit_length() - 1
            places ^= 1 << place
            found.append(Placement(reach.piece_at(rotation, place), spin, board, rules))
    return found


def route_to(placement: Placement, start: Start | None) -> Taps:
    """Return the taps that lock a piece at a placement, from `start`.

    Without a `start`, or after hold, the piece is a new one.
    """
    piece, spin, board, rules, hold = placement
    if hold or not start:
        start = Start.of(board, piece, rules)
    buttons = route(board, rules, start.piece, piece, spin, start.last_turn, start.lock_timer)
    if buttons is None:
        raise ValueError(f"no buttons reach {placement!r}")
    return (Button.HOLD,) * hold + buttons
