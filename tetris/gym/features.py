"""The measures of `tetris.bots`, for all of a turn's resulting boards at once."""

from __future__ import annotations

import numpy as np

from .arrays import Array
from .landings import Landings, Y

FEATURES = (
    *("lines", "bottom", "height", "bumps"),
    *("holes", "wells", "row_transitions", "column_transitions"),
)


def features(landings: Landings, field_height: int) -> Array:
    count, rows, width = landings.boards.shape
    # Placements go last, so that each step works on long runs. There are walls, a floor and sky.
    walled = np.ones((rows + 2, width + 2, count), np.int8)
    walled[1:-1, 1:-1], walled[-1, 1:-1] = landings.boards.transpose(1, 2, 0), 0
    filled, columns = walled[1:-1, 1:-1], walled[:, 1:-1]
    storeys = np.arange(1, rows + 1, dtype=np.int8)[:, None, None]
    ground = np.maximum.accumulate(filled * storeys)  # the highest filled cell at or under each
    heights = ground[-1]
    between = walled[1:-1, :-2] & walled[1:-1, 2:]
    unseen_rows = np.maximum(field_height, heights.max(axis=0)).astype(int) - rows
    return np.array(
        [
            landings.lines,
            landings.places[:, Y],
            total := heights.sum(axis=0),
            np.abs(heights[1:] - heights[:-1]).sum(axis=0),
            total - _sum(filled),
            _sum(between * (storeys - ground)),
            _sum(walled[1:-1, 1:] ^ walled[1:-1, :-1]) + 2 * unseen_rows,
            _sum(columns[1:] ^ columns[:-1]),
        ],
        np.float32,
    ).T


def _sum(cells: Array) -> Array:
    return np.asarray(cells.sum(axis=(0, 1), dtype=np.int32))
