"""The practice board's position as text: a typed queue, a fumen, and the options of a link."""

from __future__ import annotations

import re

from tetris import Board, fumen, slides
from tetris.game.dealer import join_queue, split_queue
from tetris.geometry.board import GARBAGE, Tile
from tetris.puzzles.reading import MAX_QUEUE, PIECES

from ..app.link_options import fumen_options, rows_of
from ..app.modes import Position
from ..app.solutions import without_hold
from ..app.texts import Texts

MOST_PIECES = 100
GOALS = ("perfect", "tspin:1", "tspin:2", "tspin:3", *(f"lines:{n}" for n in range(1, 5)))


class SketchError(ValueError):
    """Its message is for the player."""


def read_queue(text: str, texts: Texts) -> str:
    queue = re.sub(r"[\s,]", "", text).upper()
    if not re.fullmatch(rf"(\[[{PIECES}]\])?[{PIECES}]*", queue):
        raise SketchError(texts("editor.bad_queue", pieces=PIECES))
    if len(without_hold(queue)) > MOST_PIECES:
        raise SketchError(texts("editor.long_queue", most=MOST_PIECES))
    return queue


def fitted(position: Position) -> Position:
    """As much of it as a fumen can hold."""
    rows = [
        tuple(tile and (Tile(tile.letter) if tile.letter in PIECES else GARBAGE) for tile in row)
        for row in position.board.rows[: fumen.HEIGHT]
    ]
    held, rest = split_queue(position.queue)
    queue = join_queue(held, rest[: MOST_PIECES - len(held)])
    return Position(Board.of_rows(fumen.WIDTH, rows), queue)


def read_fumen(text: str, texts: Texts) -> Position:
    """Its first page, with any piece painted in."""
    try:
        board, piece, held, queue, *_ = slides.of_fumen(fumen.read(text)[:1])[0]
    except fumen.FumenError as error:
        reason = texts(f"puzzle_link.{error.code}", **error.values)
        raise SketchError(texts("editor.bad_fumen", reason=reason)) from None
    if piece and not queue:
        board = board.with_cells(piece.cells, Tile(piece.name))
    return fitted(Position(board, join_queue(held, queue)))


def write_fumen(position: Position) -> str:
    return fumen.write([_page(position)]).replace("?", "")


def link_options(position: Position, goal: str, has_puzzles: bool, texts: Texts) -> dict[str, str]:
    """A site with no puzzles still opens a fumen."""
    if not has_puzzles:
        return fumen_options([_page(position)])
    board, queue = position.board, without_hold(position.queue)
    if len(queue) > MAX_QUEUE:
        raise SketchError(texts("editor.long_link", most=MAX_QUEUE))
    options = {
        "board": rows_of(board.cleared()),
        "queue": queue,
        "goal": goal,
    }
    return {name: value for name, value in options.items() if value}


def _page(position: Position) -> fumen.Page:
    held, rest = split_queue(position.queue)
    quiz = f"#Q=[{held}]({rest[:1]}){rest[1:]}" if position.queue else ""
    return fumen.Page(position.board, comment=quiz)
