"""How big a board can be. A cell is a whole number of device pixels, so its edges are crisp."""

from __future__ import annotations

from typing import NamedTuple

from tetris import Rules

from ...binding.picture import PREVIEW_GAP, piece_size

# In CSS pixels: room for the well's border, and for the words in a side panel.
BORDER = 4
NARROWEST_SIDE = 60
MINIATURE_BELOW = 160  # in less width than this, a board is only its field
LABEL_HEIGHT = 30
# In cells.
SIDE = 3.2
WIDEST_SIDE = 5.0


class Layout(NamedTuple):
    cell: int  # device pixels, as is the next
    preview_cell: int
    side: float  # CSS pixels
    sky_rows: int  # shown above the field, so that a new piece is whole
    ratio: float  # device pixels to a CSS pixel


def fit(rules: Rules, width: float, height: float, ratio: float, largest: int | None) -> Layout:
    """`largest` is a limit on a cell's size, in CSS pixels."""
    piece_width, piece_height = piece_size(rules)
    sky_rows = piece_height if rules.spawn_above else 0
    if width < MINIATURE_BELOW:
        size = min((height - 2 * BORDER) / rules.height, (width - 2 * BORDER) / rules.width)
        return Layout(max(2, int(size * ratio)), 2, 0, 0, ratio)
    size = min(
        (height - 2 * BORDER) / (rules.height + sky_rows),
        width / (rules.width + 2 * SIDE),
        (width - 2 * NARROWEST_SIDE) / rules.width,
        largest or height,
    )
    cell = max(2, int(size * ratio))
    size = cell / ratio
    side = max(NARROWEST_SIDE, min((width - size * rules.width) / 2, WIDEST_SIDE * size))
    preview_size = min(
        size * 0.8,
        (side - max(7, size * 0.45)) / (piece_width + 1),
        (size * rules.height - LABEL_HEIGHT)
        / max(1, rules.previews)
        / (piece_height + PREVIEW_GAP),
    )
    return Layout(cell, max(2, int(preview_size * ratio)), side, sky_rows, ratio)
