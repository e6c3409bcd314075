"""A game as an RGB array: its field, with the held piece on the left and the next on the right."""

from __future__ import annotations

import numpy as np

from ..game import Game
from ..geometry.pieces import Piece
from .arrays import SKY_ROWS, Array

CELL = 16  # pixels
PAGE, WELL, UNNAMED = "#0e1220", "#232842", "#7d8599"


def picture(game: Game) -> Array:
    rules, colours = game.rules, dict(game.rules.colours)
    forms = [shape.rotations[0] for shape in rules.shapes]
    side = max(x - form.left for form in forms for x, _ in form.cells) + 3
    slot = max(y - form.bottom for form in forms for _, y in form.cells) + 2
    rows = rules.height + min(SKY_ROWS, rules.hidden_rows)
    grid = np.full((rows, rules.width + 2 * side, 3), _rgb(PAGE))
    grid[: rules.height, side:-side] = _rgb(WELL)

    def paint(x: int, y: int, letter: str, own: str | None) -> None:
        if 0 <= y < rows:
            grid[y, x] = _rgb(own or colours.get(letter, UNNAMED))

    def paint_piece(piece: Piece, dx: int, dy: int) -> None:
        for x, y in piece.cells:
            paint(x + dx, y + dy, piece.name, piece.colour)

    for y, row in enumerate(game.board.rows):
        for x, tile in enumerate(row):
            if tile:
                paint(side + x, y, tile.letter, tile.colour)
    if game.piece:
        paint_piece(game.piece, side, 0)
    for left, pieces in ((1, [game.held]), (side + rules.width + 1, game.previews)):
        for place, piece in enumerate(filter(None, pieces), 1):
            leftmost = min(x for x, _ in piece.cells)
            paint_piece(piece, left - leftmost, rules.height - place * slot - piece.bottom)
    pixels = grid[::-1].repeat(CELL, axis=0).repeat(CELL, axis=1)
    pixels[::CELL] = pixels[:, ::CELL] = _rgb(PAGE)
    return pixels


def _rgb(colour: str) -> Array:
    return np.frombuffer(bytes.fromhex(colour[1:]), np.uint8)
