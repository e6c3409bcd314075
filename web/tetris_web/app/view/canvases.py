"""The field and the trays of held and coming pieces. Each draws only what has changed."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from tetris import Piece, Rules
from tetris.board import Cell

from ..browser.dom import Element, make
from .layout import PREVIEW_GAP, Layout
from .picture import Look, Painter, Picture, Style, changed_cells, piece_size, trimmed
from .tiles import Tiles


class Canvas:
    """A blank canvas with one of its pixels to each of the device's."""

    def __init__(self, element: Element, width: int, height: int, ratio: float) -> None:
        element.width, element.height = self.width, self.height = width, height
        element.style.width, element.style.height = f"{width / ratio}px", f"{height / ratio}px"
        pen = element.getContext("2d")
        # Looked up once: from Python, finding a method costs more than calling it.
        self.clear, self.copy = pen.clearRect, pen.drawImage


class Field:
    def __init__(self, element: Element, rules: Rules, layout: Layout) -> None:
        self._tiles = Tiles(layout.cell)
        self._height = rules.height
        self._rows = rules.height + layout.sky_rows
        self._canvas = Canvas(
            element, rules.width * layout.cell, self._rows * layout.cell, layout.ratio
        )
        self._shown: Picture = {}
        self._paint((x, y) for x in range(rules.width) for y in range(rules.height))

    def show(self, picture: Picture) -> None:
        cells = changed_cells(self._shown, picture)
        self._shown = picture
        self._paint(cells)

    def _paint(self, cells: Iterable[Cell]) -> None:
        canvas, size = self._canvas, self._tiles.size
        for x, y in cells:
            left, top, look = x * size, (self._rows - 1 - y) * size, self._shown.get((x, y))
            canvas.clear(left, top, size, size)
            if look or y < self._height:
                canvas.copy(self._tiles[look], left, top)


class Tray:
    """A column of whole pieces, each centred in a slot."""

    def __init__(self, element: Element, rules: Rules, layout: Layout, slots: int) -> None:
        self._tiles = Tiles(layout.preview_cell)
        wide, high = piece_size(rules)
        self._slot = round((high + PREVIEW_GAP) * layout.preview_cell)
        self._canvas = Canvas(element, wide * layout.preview_cell, slots * self._slot, layout.ratio)
        self._images: dict[tuple[str, Look], Element] = {}
        self._shown: tuple[Sequence[Piece], Style] | None = None

    def show(self, pieces: Sequence[Piece], style: Style, painter: Painter) -> None:
        if self._shown == (pieces, style):
            return
        self._shown = (pieces, style)
        canvas = self._canvas
        canvas.clear(0, 0, canvas.width, canvas.height)
        for slot, piece in enumerate(pieces):
            key = piece.name, painter.look(style, piece.name, piece.colour)
            if key not in self._images:
                self._images[key] = self._image(piece, key[1])
            canvas.copy(self._images[key], 0, slot * self._slot)

    def _image(self, piece: Piece, look: Look) -> Element:
        element, size = make("canvas"), self._tiles.size
        image = Canvas(element, self._canvas.width, self._slot, ratio=1)
        cells, wide, high = trimmed(piece.cells)
        left, top = (image.width - wide * size) // 2, (image.height - high * size) // 2
        for x, y in cells:
            image.copy(self._tiles[look], left + x * size, top + (high - 1 - y) * size)
        return element
