"""What each cell of a canvas should show. No browser is needed to work that out."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple

from tetris import Board, Game, Piece, Rules
from tetris.board import Cell


class Style(IntEnum):
    SOLID = 0
    GHOST = 1
    GLOWING = 2  # in a full row, during a clear delay
    SPENT = 3  # a held piece that cannot be swapped yet


class Look(NamedTuple):
    style: Style
    colour: str


Picture = dict[Cell, Look]


class Painter:
    """Pictures of one rule set's games."""

    def __init__(self, rules: Rules, own_colours: Mapping[str, str]) -> None:
        self._colours = {**dict(rules.colours), **own_colours}
        self._board: Board | None = None
        self._stack: Picture = {}

    def look(self, style: Style, letter: str, colour: str | None) -> Look:
        return Look(style, colour or self._colours.get(letter) or self._colours["#"])

    def field(self, game: Game) -> Picture:
        if game.board is not self._board:
            self._board, self._stack = game.board, self._paint_stack(game.board)
        picture = self._stack.copy()
        for piece, style in ((game.ghost, Style.GHOST), (game.piece, Style.SOLID)):
            if piece:
                picture |= dict.fromkeys(piece.cells, self.look(style, piece.name, piece.colour))
        return picture

    def _paint_stack(self, board: Board) -> Picture:
        full = board.full_rows()
        return {
            (x, y): self.look(Style.GLOWING if y in full else Style.SOLID, tile.letter, tile.colour)
            for y, row in enumerate(board.rows)
            for x, tile in enumerate(row)
            if tile
        }


def changed_cells(before: Picture, after: Picture) -> set[Cell]:
    return {cell for cell, _ in before.items() ^ after.items()}


def trimmed(cells: Sequence[Cell]) -> tuple[list[Cell], int, int]:
    """Cells pushed into the bottom left corner, then how wide and how high they are."""
    xs, ys = zip(*cells, strict=True)
    left, bottom = min(xs), min(ys)
    return [(x - left, y - bottom) for x, y in cells], max(xs) - left + 1, max(ys) - bottom + 1


def piece_size(rules: Rules) -> tuple[int, int]:
    """The width and height that hold any piece as it spawns."""
    sizes = [trimmed(Piece(shape, 0, 0, 0).cells)[1:] for shape in rules.shapes]
    return max(wide for wide, _ in sizes), max(high for _, high in sizes)
