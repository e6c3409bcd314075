"""Rows of garbage, each with one hole."""

from __future__ import annotations

from functools import lru_cache

from ..geometry.board import GARBAGE, Board, Row
from .dealer import Dice, Stream


def garbage_row(width: int, hole: int) -> Row:
    return tuple(None if x == hole else GARBAGE for x in range(width))


def raised(board: Board, rows: int, hole: int) -> Board:
    """Return the board on top of so many new rows of garbage."""
    return Board.of_rows(board.width, (garbage_row(board.width, hole),) * rows + board.rows)


def messy_board(width: int, rows: int, dice: Dice) -> Board:
    """Return a board of garbage to dig through, with no hole straight above the last."""
    holes = [dice.below(width)]
    while len(holes) < rows:
        holes.append((holes[-1] + 1 + dice.below(width - 1)) % width)
    return Board.of_rows(width, [garbage_row(width, hole) for hole in holes])


@lru_cache(maxsize=2)
def rows_to_dig(width: int, rows: int, seed: int) -> tuple[Row, ...]:
    """Return all the rows that a game has to dig, from the deepest up."""
    return messy_board(width, rows, Dice(seed, Stream.GARBAGE)).rows
