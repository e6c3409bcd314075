"""An author's `on_lock` function: what it is given, what it may return, and the check of that.

It is given only what a placement knows, and none of a game's totals. So a game and a bot that
looks ahead get the same answer from it.
"""

from __future__ import annotations

import reprlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ..geometry.board import TILE_LETTERS, Board, Tile
from ..geometry.pieces import Piece, Spin
from ..user_text import plain_text
from .fields import is_whole
from .scoring import MAX_POINTS

ENDINGS = (None, "goal", "lost")
MAX_NAME = 100


@dataclass(frozen=True, slots=True)
class Lock:
    """A piece that has just locked, as an `on_lock` function sees it."""

    piece: Piece
    board: Board  # with the piece in it, and its full rows still there
    rows: tuple[int, ...]  # the full ones
    spin: Spin


@dataclass(frozen=True, slots=True)
class LockResult:
    """What an `on_lock` function does to the game. Whatever is left out stays as it was."""

    board: Board | None = None
    points: int = 0
    ending: Literal["goal", "lost"] | None = None


OnLock = Callable[[Lock], LockResult | None]


class LockError(RuntimeError):
    """An `on_lock` function raised an exception, or returned something that is not allowed.

    It is no ValueError, since callers take one of those to mean that their own input was bad.
    """

    defined_at: tuple[str, int] | None = None  # the function's file and line, if it has them


class CheckedResult(NamedTuple):
    """A `LockResult` that is known to be allowed, and always has a board."""

    board: Board
    points: int = 0
    ending: str | None = None


def name_of(function: OnLock) -> str:
    """Return the name by which a replay knows the function."""
    named = getattr(function, "func", function)  # a functools.partial has no name of its own
    return plain_text(getattr(named, "__name__", type(named).__name__))[:MAX_NAME].strip()


def run_on_lock(
    function: OnLock, board: Board, piece: Piece, spin: Spin, most_rows: int
) -> CheckedResult:
    """Call the function on a board that has the piece in it. Raise LockError if it goes wrong."""
    try:
        result = function(Lock(piece, board, board.full_rows(), spin))
    except Exception as error:
        raise _failure(function, piece, f"raised {error!r}{_line_of(error)}") from error
    if result is None:
        return CheckedResult(board)
    if problem := _result_problem(result, board, most_rows):
        raise _failure(function, piece, f"returned {problem}")
    if result.board is not None:
        board = result.board if result.board.rows else Board.empty(board.width)
    return CheckedResult(board, int(result.points), result.ending)


def _failure(function: OnLock, piece: Piece, what: str) -> LockError:
    error = LockError(f"when {piece.name} locked, the on_lock function {name_of(function)} {what}")
    if code := getattr(function, "__code__", None):
        error.defined_at = code.co_filename, code.co_firstlineno
    return error


def _line_of(error: Exception) -> str:
    """Return the function's own line that led to the error, as words for a message."""
    inside = error.__traceback__ and error.__traceback__.tb_next
    return f" at line {inside.tb_lineno} of {inside.tb_frame.f_code.co_filename}" if inside else ""


def _result_problem(result: object, before: Board, most_rows: int) -> str | None:
    if not isinstance(result, LockResult):
        found = "a Board" if isinstance(result, Board) else reprlib.repr(result)
        return f"{found}; it must return None, or a LockResult(board=..., points=..., ending=...)"
    if not is_whole(result.points, 0, MAX_POINTS):
        # Python refuses to print a very long number.
        is_long = isinstance(result.points, int) and result.points.bit_length() > 64
        found = "a huge number" if is_long else reprlib.repr(result.points)
        return f"points = {found}: must be a whole number from 0 to {MAX_POINTS}"
    if result.ending not in ENDINGS:
        return f'ending = {reprlib.repr(result.ending)}: must be "goal", "lost" or None'
    if result.board is None or result.board is before:
        return None
    return _board_problem(result.board, before.width, most_rows)


def _board_problem(board: object, width: int, most_rows: int) -> str | None:
    if not isinstance(board, Board):
        return f"board = {reprlib.repr(board)}: must be a Board or None"
    if board.rows and board.width != width:
        return f"a board that is {board.width} wide, but the rules have width {width}"
    if board.height > most_rows:
        return f"a board of {board.height} rows, but the rules have room for {most_rows}"
    if not _is_sound(board):
        return "a damaged board; make one with board.erased, board.painted or Board.parse"
    return None


def _is_sound(board: Board) -> bool:
    """Say whether a board's rows are immutable rows of tiles, and agree with its bits."""
    for row in board.rows:
        if type(row) is not tuple or len(row) != board.width:
            return False
        if not all(t is None or (isinstance(t, Tile) and t.letter in TILE_LETTERS) for t in row):
            return False
    rebuilt = Board.of_rows(board.width, board.rows)
    return (rebuilt.rows, rebuilt.bits) == (board.rows, board.bits)
