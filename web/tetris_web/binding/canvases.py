"""Draw the field and the trays of held and coming pieces, changing only what has changed."""

from __future__ import annotations

from collections.abc import Sequence

import js

from tetris import Piece, Rules
from tetris.geometry.board import Cell

from .dom import Element, make
from .picture import PREVIEW_GAP, Look, Painter, Picture, Style, changed_cells, piece_size, trimmed
from .tiles import Tiles

GRID_COLOUR = "#8fa0d01c"


class Surface:
    """A blank canvas with one of its pixels to each of the device's."""

    def __init__(self, element: Element, width: int, height: int, ratio: float) -> None:
        element.width, element.height = self.width, self.height = width, height
        element.style.width, element.style.height = f"{width / ratio}px", f"{height / ratio}px"
        self.pen = element.getContext("2d")


class Field:
    """A canvas that shows the board and the piece in play.

    `cell` is in device pixels, `ratio` of them to a CSS pixel. `sky_rows` show above the grid.
    The grid is drawn once. Tiles fit between its lines, so it is never drawn again.
    """

    def __init__(
        self, element: Element, rules: Rules, cell: int, ratio: float = 1, sky_rows: int = 2
    ) -> None:
        self._tiles = tiles = Tiles(cell)
        self._rows = rules.height + sky_rows
        self._canvas = canvas = Surface(element, rules.width * cell, self._rows * cell, ratio)
        self._shown: Picture = {}
        self._over: Picture = {}
        self._paint = js.fourfoldShortcuts.paint
        pen, sky = canvas.pen, sky_rows * cell
        for left in range(tiles.inner, canvas.width, tiles.size):
            pen.rect(left, sky, tiles.line, canvas.height)
        for top in range(sky + tiles.inner, canvas.height, tiles.size):
            pen.rect(0, top, canvas.width, tiles.line)
        pen.fillStyle = GRID_COLOUR
        pen.fill()

    def show(self, picture: Picture, over: Picture | None = None) -> None:
        """Draw `picture` with `over` on top. A `picture` that is the same object is not reread."""
        before, over, tiles, top = self._over, over or {}, self._tiles, self._rows - 1
        changed = changed_cells(before, over)
        if picture is not self._shown:
            changed |= changed_cells(self._shown, picture)
        self._shown, self._over = picture, over
        numbers = (
            (cell[0], top - cell[1], tiles[over.get(cell) or picture.get(cell)])
            for cell in changed
            if cell[1] <= top
        )
        if cells := "".join(f"{x:c}{y:c}{tile:c}" for x, y, tile in numbers):
            self._paint(self._canvas.pen, tiles.images, tiles.size, tiles.inner, cells)


class Tray:
    """A column of whole pieces, each centred in a slot."""

    def __init__(
        self, element: Element, rules: Rules, slots: int, cell: int, ratio: float = 1
    ) -> None:
        self._tiles = Tiles(cell)
        self._images: dict[tuple[Sequence[Cell], Look], Element] = {}
        wide, high = piece_size(rules)
        self._slot = round((high + PREVIEW_GAP) * cell)
        self._canvas = Surface(element, wide * cell, slots * self._slot, ratio)
        self._shown: tuple[Sequence[Piece], Style] | None = None

    def show(self, pieces: Sequence[Piece], style: Style, painter: Painter) -> None:
        if self._shown == (pieces, style):
            return
        self._shown = (pieces, style)
        canvas = self._canvas
        canvas.pen.clearRect(0, 0, canvas.width, canvas.height)
        for slot, piece in enumerate(pieces):
            key = piece.cells, painter.look(style, piece.name, piece.colour)
            if key not in self._images:
                self._images[key] = self._draw(*key)
            canvas.pen.drawImage(self._images[key], 0, slot * self._slot)

    def _draw(self, cells: Sequence[Cell], look: Look) -> Element:
        element, tiles, size = make("canvas"), self._tiles, self._tiles.size
        image = Surface(element, self._canvas.width, self._slot, ratio=1)
        cells, wide, high = trimmed(cells)
        left, top = (image.width - wide * size) // 2, (image.height - high * size) // 2
        tile = tiles.images[tiles[look] - 1]
        for x, y in cells:
            image.pen.drawImage(tile, left + x * size, top + (high - 1 - y) * size)
        return element
