"""Which flashes go over the field."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from tetris import Piece, Rules, events

from ...binding.picture import Painter, Style, trimmed
from ..cues import FlashLimit

LONGEST_TRAIL = 8  # rows


class Flash(NamedTuple):
    """In cells, from the bottom left."""

    kind: str  # its class in the style sheet
    x: int
    y: int
    width: int
    height: int
    colour: str


class Effects:
    def __init__(self, rules: Rules, now: Callable[[], float]) -> None:
        self.shows_landings = True
        self._rules, self._now = rules, now
        self._limit = FlashLimit()
        self._colour = "#ffffff"  # of the piece that locked last
        self._dropped_rows = 0

    def flashes(self, event: events.Event, painter: Painter) -> list[Flash]:
        width, height = self._rules.width, self._rules.height
        match event:
            case events.HardDropped(rows=rows):
                self._dropped_rows = rows
            case events.Locked(piece=piece, clear=clear):
                self._colour = painter.look(Style.SOLID, piece.name, piece.colour).colour
                trail, self._dropped_rows = min(self._dropped_rows, LONGEST_TRAIL), 0
                if self.shows_landings and not clear.lines and self._may_flash(major=False):
                    return self._landing(piece, trail)
            case events.RowsRemoved(rows=rows) if self._may_flash(major=True):
                return [Flash("row-clear", 0, y, width, 1, self._colour) for y in rows]
            case events.Wiped() if self._may_flash(major=True):
                return [Flash("lock-flash", 0, 0, width, height, self._colour)]
        return []

    def _may_flash(self, major: bool) -> bool:
        return self._limit.allows(self._now(), major=major)

    def _landing(self, piece: Piece, trail: int) -> list[Flash]:
        _, wide, high = trimmed(piece.cells)
        left, top = min(piece.cells)[0], piece.bottom + high - 1
        trails = [Flash("drop-trail", left, top, wide, trail, self._colour)] if trail else []
        return trails + [Flash("lock-flash", x, y, 1, 1, self._colour) for x, y in piece.cells]
