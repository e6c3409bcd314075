"""Each look of a tile is drawn once, on a canvas of its own, and copied from then on."""

from __future__ import annotations

from typing import Any

from ..browser.dom import Element, make
from .picture import Look, Style

SPENT_COLOUR = "#7d8599"
GRID_COLOUR = "#8fa0d01c"


class Tiles(dict[Look | None, Element]):
    """Tiles of one size in device pixels: `tiles[look]`, or `tiles[None]` for an empty cell."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._line = max(1, round(size / 26))

    def __missing__(self, look: Look | None) -> Element:
        canvas = self[look] = make("canvas", width=self.size, height=self.size)
        pen = canvas.getContext("2d")
        if look is None:
            self._grid(pen)
        elif look.style is Style.GHOST:
            self._ghost(pen, look.colour)
        else:
            self._block(pen, SPENT_COLOUR if look.style is Style.SPENT else look.colour)
            if look.style is Style.GLOWING:
                self._fill(pen, "#ffffffb8", 0, 0)
        return canvas

    def _grid(self, pen: Any) -> None:
        pen.fillStyle = GRID_COLOUR
        pen.fillRect(self.size - self._line, 0, self._line, self.size - self._line)
        pen.fillRect(0, self.size - self._line, self.size, self._line)

    def _block(self, pen: Any, colour: str) -> None:
        """A face that stands on a darker edge, with a lighter inlay."""
        depth = max(1, round(self.size * 0.1))
        self._fill(pen, colour, 0, 0)
        self._fill(pen, "#00000048", 0, 0)
        self._fill(pen, colour, 0, depth)
        self._fill(pen, "#ffffff30", round(self.size * 0.16), depth)

    def _ghost(self, pen: Any, colour: str) -> None:
        self._fill(pen, colour + "d0", self._line, 0)
        pen.globalCompositeOperation = "destination-out"
        self._fill(pen, "#000000d8", self._line + max(1, round(self.size / 16)), 0)

    def _fill(self, pen: Any, colour: str, inset: int, raised: int) -> None:
        side = self.size - self._line - 2 * inset
        pen.fillStyle = colour
        pen.beginPath()
        pen.roundRect(inset, inset, side, side - raised, max(0, side * 0.15))
        pen.fill()
