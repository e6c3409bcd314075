"""A game as text, for `print(game)`. The stack is in capitals and the piece in play in small."""

from __future__ import annotations

from itertools import zip_longest
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .game import Game

GHOST = ":"


def render(game: Game) -> str:
    field = [f"|{row}|" for row in _field(game)] + [f"+{'-' * game.rules.width}+"]
    blank = " " * len(field[0])
    return "\n".join(
        f"{row or blank} {note or ''}".rstrip() for row, note in zip_longest(field, _notes(game))
    )


def _field(game: Game) -> list[str]:
    marks = {
        (x, y): tile.letter
        for y, row in enumerate(game.board.rows)
        for x, tile in enumerate(row)
        if tile
    }
    if ghost := game.ghost:
        marks |= dict.fromkeys(ghost.cells, GHOST)
    if piece := game.piece:
        marks |= dict.fromkeys(piece.cells, piece.name.lower())
    height = max([game.rules.height, *(y + 1 for _, y in marks)])
    return [
        "".join(
            marks.get((x, y), "." if y < game.rules.height else " ")
            for x in range(game.rules.width)
        )
        for y in reversed(range(height))
    ]


def _notes(game: Game) -> list[str]:
    notes = [f"score {game.score}", f"lines {game.lines}", f"level {game.level}"]
    if game.previews:
        notes.append("next  " + " ".join(piece.name for piece in game.previews))
    if game.rules.hold:
        notes.append("hold  " + (game.held.name if game.held else "-"))
    if game.over:
        notes.append("game over")
    return notes
