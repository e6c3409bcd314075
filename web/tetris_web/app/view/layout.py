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
NARROWEST_COLUMN = 76  # when both panels share one side
SMALLEST_PREVIEW = 8
METER = 14  # which then needs room on the other
# In cells.
SIDE = 3.2
WIDEST_SIDE = 5.0
WORTH_A_SIDE = 1.1  # times as large


class Layout(NamedTuple):
    cell: int  # device pixels, as is the next
    preview_cell: int
    side: float  # CSS pixels
    sky_rows: int  # shown above the field, so that a new piece is whole
    one_side: bool  # whether both panels are in a column on the right
    ratio: float  # device pixels to a CSS pixel


def fit(
    rules: Rules, width: float, height: float, ratio: float, largest: int | None, reserved: int = 0
) -> Layout:
    """`largest` is a limit on a cell's size, and `reserved` the height that figures need."""
    piece_width, piece_height = piece_size(rules)
    sky_rows = piece_height if rules.spawn_above else 0
    if width < MINIATURE_BELOW:
        size = min((height - 2 * BORDER) / rules.height, (width - 2 * BORDER) / rules.width)
        return Layout(max(2, int(size * ratio)), 2, 0, 0, False, ratio)
    rows, slot = rules.height + sky_rows, piece_height + PREVIEW_GAP
    tallest = min((height - 2 * BORDER) / rows, largest or height)
    size = min(
        tallest, width / (rules.width + 2 * SIDE), (width - 2 * NARROWEST_SIDE) / rules.width
    )
    wider = min(tallest, (width - METER - NARROWEST_COLUMN) / rules.width)
    shared = (wider * rows - reserved - 2 * LABEL_HEIGHT) / (rules.previews + 1) / slot
    # On a phone the well is worth the second side, if the trays and figures fit the first.
    one_side = wider > size * WORTH_A_SIDE and shared >= SMALLEST_PREVIEW
    cell = max(2, int((wider if one_side else size) * ratio))
    size = cell / ratio
    spare = width - size * rules.width
    side = max(NARROWEST_SIDE, min(spare - METER if one_side else spare / 2, WIDEST_SIDE * size))
    apart = (size * rules.height - LABEL_HEIGHT) / max(1, rules.previews) / slot
    across = (side - max(7, size * 0.45)) / (piece_width + 1)
    preview_size = min(size * 0.8, across, shared if one_side else apart)
    return Layout(cell, max(2, int(preview_size * ratio)), side, sky_rows, one_side, ratio)
