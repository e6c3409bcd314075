"""Draw each look of a tile once, on a canvas of its own, to be copied from then on."""

from __future__ import annotations

from typing import Any

import js

from .dom import make
from .picture import Look, Style

SPENT_COLOUR = "#7d8599"
# SVG paths on a tile of 24 by 24: garbage's, then each piece's in turn.
PATTERNS = (
    "M7 6l10 10M17 6L7 16",
    "M6 11h12",
    "M12 5v12",
    "M7 16L17 6",
    "M7 6h10v10H7z",
    "M7 11a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
    "M12 6l6 10H6z",
    "M6 11h12M12 5v12",
    "M7 6l10 10",
    "M12 5l6 6l-6 6l-6-6z",
    "M6 8h12M6 14h12",
    "M9 5v12M15 5v12",
    "M6 7l6 8l6-8",
    "M6 15l6-8l6 8",
    "M8 5l8 6l-8 6",
    "M16 5l-8 6l8 6",
    "M11 11h2",
    "M7 6h1M16 16h1",
    "M7 16h1M16 6h1",
)


class Tiles(dict[Look | None, int]):
    """Tiles of one size in device pixels, each with room for a grid line.

    `tiles[look]` is its place in `images`, from 1.
    """

    def __init__(self, size: int) -> None:
        self[None], self.images = 0, js.Array.new()
        self.size = size
        self.line = max(1, round(size / 26))
        self.inner = size - self.line

    def __missing__(self, look: Look) -> int:
        canvas = make("canvas", width=self.inner, height=self.inner)
        self[look] = self.images.push(canvas)
        pen = canvas.getContext("2d")
        if look.style is Style.GHOST:
            self._ghost(pen, look.colour)
        elif look.style is Style.HINT:
            self._ghost(pen, "#ffffff")
            pen.globalCompositeOperation = "source-over"
            self._fill(pen, "#ffffff", round(self.size * 0.36), 0)
        elif look.style is Style.MARKED:
            self._fill(pen, "#ffffff", 0, 0)
            self._fill(pen, look.colour, max(2, round(self.size * 0.1)), 0)
        else:
            self._block(pen, SPENT_COLOUR if look.style is Style.SPENT else look.colour)
            if look.pattern is not None:
                self._pattern(pen, PATTERNS[look.pattern % len(PATTERNS)])
            if look.style is Style.GLOWING:
                self._fill(pen, "#ffffffb8", 0, 0)
        return self[look]

    def _block(self, pen: Any, colour: str) -> None:
        """Draw a face that stands on a darker edge, with a lighter inlay."""
        depth = max(1, round(self.size * 0.1))
        self._fill(pen, colour, 0, 0)
        self._fill(pen, "#00000048", 0, 0)
        self._fill(pen, colour, 0, depth)
        self._fill(pen, "#ffffff30", round(self.size * 0.16), depth)

    def _pattern(self, pen: Any, path: str) -> None:
        scale = self.inner / 24
        pen.scale(scale, scale)
        pen.strokeStyle, pen.lineWidth = "#000000c0", 2.6
        pen.lineCap = pen.lineJoin = "round"
        pen.stroke(js.Path2D.new(path))
        pen.resetTransform()

    def _ghost(self, pen: Any, colour: str) -> None:
        self._fill(pen, colour + "d0", self.line, 0)
        pen.globalCompositeOperation = "destination-out"
        self._fill(pen, "#000000d8", self.line + max(1, round(self.size / 16)), 0)

    def _fill(self, pen: Any, colour: str, inset: int, raised: int) -> None:
        side = self.inner - 2 * inset
        pen.fillStyle = colour
        pen.beginPath()
        pen.roundRect(inset, inset, side, side - raised, max(0, side * 0.15))
        pen.fill()
