"""The practice board's position as text: a typed queue, a fumen, and the options of a link."""

from __future__ import annotations

import re
from collections.abc import Sequence
from unicodedata import normalize

from tetris import Board, fumen, slides
from tetris.game.dealer import join_queue, split_queue, without_hold
from tetris.geometry.board import GARBAGE, Tile
from tetris.puzzles import Puzzle
from tetris.puzzles.reading import MAX_QUEUE, PIECES

from ..modes.kinds import StartPosition
from ..modes.link_options import fumen_options, rows_of
from ..modes.positions import MOST_PIECES
from ..shell.texts import Texts

MOST_EARLIER = 5  # positions that the address keeps for undo
GOALS = ("perfect", "tspin:1", "tspin:2", "tspin:3", *(f"lines:{n}" for n in range(1, 5)))
BRACKETS = str.maketrans("「」【】", "[][]")  # what those keys type in Japanese and Chinese


class SketchError(ValueError):
    """A queue or a fumen is refused. The message is for the player."""


def read_queue(text: str, texts: Texts) -> str:
    queue = re.sub(r"[\s,、]", "", normalize("NFKC", text)).translate(BRACKETS).upper()
    if not re.fullmatch(rf"(\[[{PIECES}]\])?[{PIECES}]*", queue):
        raise SketchError(texts("editor.bad_queue", pieces=PIECES))
    if len(without_hold(queue)) > MOST_PIECES:
        raise SketchError(texts("editor.long_queue", most=MOST_PIECES))
    return queue


def fitted(position: StartPosition) -> StartPosition:
    """Return as much of a position as a fumen can hold."""
    rows = [
        tuple(tile and (Tile(tile.letter) if tile.letter in PIECES else GARBAGE) for tile in row)
        for row in position.board.rows[: fumen.HEIGHT]
    ]
    held, rest = split_queue(position.queue)
    queue = join_queue(held, rest[: MOST_PIECES - len(held)])
    return StartPosition(Board.of_rows(fumen.WIDTH, rows), queue)


def read_fumen(text: str, texts: Texts) -> StartPosition:
    """Return the position on a fumen's first page, with any piece painted in."""
    return _position(_read_pages(text, texts)[0])


def read_positions(text: str, texts: Texts) -> list[StartPosition]:
    """Return the position on each page; none if the text is not a fumen."""
    try:
        return [_position(page) for page in _read_pages(text, texts)[:MOST_EARLIER]]
    except SketchError:
        return []


def _read_pages(text: str, texts: Texts) -> Sequence[fumen.Page]:
    try:
        return fumen.read(normalize("NFKC", text))
    except fumen.FumenError as error:
        reason = texts(f"puzzle_link.{error.code}", **error.values)
        raise SketchError(texts("editor.bad_fumen", reason=reason)) from None


def write_fumen(*positions: StartPosition) -> str:
    return fumen.write([_page(position) for position in positions]).replace("?", "")


def link_options(
    position: StartPosition, goal: str, has_puzzles: bool, texts: Texts
) -> dict[str, str]:
    """Return the options that open a position: as a fumen, if the site has no puzzles."""
    if not has_puzzles:
        return fumen_options([_page(position)])
    board, queue = position
    if len(without_hold(queue)) > MAX_QUEUE:
        raise SketchError(texts("editor.long_link", most=MAX_QUEUE))
    options = {"board": rows_of(board.cleared()), "queue": queue, "goal": goal}
    return {name: value for name, value in options.items() if value}


def puzzle_of(position: StartPosition, goal: str) -> Puzzle | None:
    """Return the puzzle that its link opens. Without a goal or a queue, that opens free play."""
    if not (goal and 0 < len(without_hold(position.queue)) <= MAX_QUEUE):
        return None
    return Puzzle.parse(rows_of(position.board.cleared()), position.queue, goal)


def _position(page: fumen.Page) -> StartPosition:
    board, piece, held, queue, *_ = slides.of_fumen([page])[0]
    if piece and not queue:
        board = board.with_cells(piece.cells, Tile(piece.name))
    if page.comment == f"#Q=[{queue}]()":  # a quiz would play it, but here bags follow
        held, queue = queue, ""
    return fitted(StartPosition(board, join_queue(held, queue)))


def _page(position: StartPosition) -> fumen.Page:
    held, rest = split_queue(position.queue)
    quiz = f"#Q=[{held}]({rest[:1]}){rest[1:]}" if position.queue else ""
    return fumen.Page(position.board, comment=quiz)
