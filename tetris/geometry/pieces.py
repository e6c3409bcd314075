"""Pieces and how they move. This is geometry: it knows nothing of time or buttons.

A `Shape` is a kind of piece, such as T, made for one field. A `Piece` is a shape at a place.
Each move returns a new piece, or None if something is in the way.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import NamedTuple

from .board import Board, Cell

Kick = tuple[int, int]


class Turn(IntEnum):
    """A turn, counted in clockwise quarters."""

    CW = 1
    HALF = 2
    CCW = 3


class Spin(StrEnum):
    NONE = "none"
    MINI = "mini"
    FULL = "full"


@dataclass(frozen=True, slots=True)
class Rotation:
    """One way up of a shape. Its cells count from the bottom left of the box that it turns in."""

    cells: tuple[Cell, ...]
    kicks: tuple[tuple[Kick, ...], ...]  # by Turn: the offsets to try, (0, 0) first
    left: int
    bottom: int
    mask: int  # the cells as a board's bits, pushed into the bottom left corner
    xs: range  # where the box can be with every cell between the walls...
    ys: range  # ...and between the floor and the ceiling
    columns: int  # how many of those there are, since a comparison is quicker than a range
    rows: int


@dataclass(frozen=True, slots=True)
class Shape:
    name: str
    rotations: tuple[Rotation, ...]  # clockwise from the spawn
    spawn: Cell
    t_spins: bool


class Piece(NamedTuple):
    """A shape, one way up, with the bottom left of its box at (x, y)."""

    shape: Shape
    rotation: int
    x: int
    y: int
    colour: str | None = None  # set where the rules colour pieces at random

    @property
    def name(self) -> str:
        return self.shape.name

    @property
    def cells(self) -> tuple[Cell, ...]:
        x, y = self.x, self.y
        return tuple([(x + dx, y + dy) for dx, dy in self.shape.rotations[self.rotation].cells])

    @property
    def bottom(self) -> int:
        """The row of the piece's lowest cell."""
        return self.y + self.shape.rotations[self.rotation].bottom

    def __repr__(self) -> str:
        return f"<Piece {self.name} at {self.cells}>"


def fits(board: Board, piece: Piece, dx: int = 0, dy: int = 0) -> bool:
    """Say whether there is room for the piece, or would be if it were moved by (dx, dy).

    There is room if it is inside the field, and none of its cells is filled. The board and the
    piece each have a bit for each cell, so one `&` finds all the cells that they share.
    """
    shape, rotation, x, y, _ = piece
    form = shape.rotations[rotation]
    column, row = x + dx + form.left, y + dy + form.bottom  # the piece's bottom left corner
    if not (0 <= column < form.columns and 0 <= row < form.rows):
        return False  # part of it is in a wall, the floor or the ceiling
    stack_from_corner = board.bits >> (row * board.width + column)
    return not stack_from_corner & form.mask


def moved(piece: Piece, dx: int, dy: int) -> Piece:
    shape, rotation, x, y, colour = piece
    # The same as Piece(...), in half the time, and every move comes through here.
    return tuple.__new__(Piece, (shape, rotation, x + dx, y + dy, colour))


def entering(board: Board, piece: Piece, drops: bool) -> Piece:
    """Return a new piece as it comes into play.

    With `drops`, as when pieces spawn above the field, it goes down a row at once if it can.
    """
    return moved(piece, 0, -1) if drops and fits(board, piece, 0, -1) else piece


def dropped(board: Board, piece: Piece) -> Piece:
    """Return the piece where it comes to rest if it falls straight down."""
    rows = max(0, piece.bottom - board.height)  # nothing is in the way above the stack
    while fits(board, piece, 0, -rows - 1):
        rows += 1
    return moved(piece, 0, -rows)


class Kicked(NamedTuple):
    """A turn that worked."""

    piece: Piece
    kick: Kick
    last_resort: bool  # a quarter turn that needed its last kick


def turned(board: Board, piece: Piece, turn: Turn, *, upward: bool = True) -> Kicked | None:
    """Turn a piece by the first kick that fits; return None if none does.

    Without `upward`, kicks that lift it are not tried.
    """
    shape, rotation, x, y, colour = piece
    in_place = Piece(shape, (rotation + turn) % len(shape.rotations), x, y, colour)
    if fits(board, in_place):
        return Kicked(in_place, (0, 0), False)
    kicks = shape.rotations[rotation].kicks[turn]  # the first is (0, 0), which was just tried
    for tried, (dx, dy) in enumerate(kicks[1:], 2):
        if (upward or dy <= 0) and fits(board, in_place, dx, dy):
            last_resort = tried == len(kicks) and turn != Turn.HALF
            return Kicked(moved(in_place, dx, dy), (dx, dy), last_resort)
    return None


def spin_of(board: Board, last_turn: Kicked) -> Spin:
    """Return the T-spin that a turn makes if the piece locks just where the turn left it."""
    piece = last_turn.piece
    if not piece.shape.t_spins:
        return Spin.NONE
    x, y = piece.x + 1, piece.y + 1
    corners = [(dx, dy) for dx in (-1, 1) for dy in (-1, 1) if board.filled(x + dx, y + dy)]
    if len(corners) < 3:
        return Spin.NONE
    # Seen from the centre the two arms cancel out, which leaves the way that the T points.
    point_x = sum(cell_x - x for cell_x, _ in piece.cells)
    point_y = sum(cell_y - y for _, cell_y in piece.cells)
    beside_point = sum(dx == point_x or dy == point_y for dx, dy in corners)
    return Spin.FULL if beside_point == 2 or last_turn.last_resort else Spin.MINI
