"""Flashes over the field, and call-outs beside it.

Each is an element with a CSS animation, so it costs Python no frames and cannot hold up a key.
"""

from __future__ import annotations

import js

from tetris import Piece, Rules, events

from ..browser.callbacks import Callbacks
from ..browser.dom import Element, make
from ..browser.timing import now
from ..cues import FlashLimit, call_outs
from ..texts import Texts
from .picture import Painter, Style, trimmed

LONGEST_TRAIL = 8  # rows


class Effects:
    def __init__(self, callbacks: Callbacks, root: Element, rules: Rules, texts: Texts) -> None:
        self._layer = root.querySelector(".effects")
        self._call_outs = root.querySelector(".call-outs")
        self._create, self._append = js.document.createElement, self._layer.append
        self.shows_landings = True
        self._rules = rules
        self._texts = texts
        self._limit = FlashLimit()
        self._colour = "#ffffff"  # of the piece that locked last
        self._dropped_rows = 0
        for parent in (self._layer, self._call_outs):
            for kind in ("animationend", "animationcancel"):
                callbacks.on(parent, kind, lambda event: event.target.remove())

    def show(self, event: events.Event, painter: Painter) -> None:
        match event:
            case events.HardDropped(rows=rows):
                self._dropped_rows = rows
            case events.Locked(piece=piece, clear=clear):
                self._colour = painter.look(Style.SOLID, piece.name, piece.colour).colour
                if words := call_outs(clear, self._texts):
                    self._call_outs.replaceChildren(make("div", *(make("p", w) for w in words)))
                if (
                    self.shows_landings
                    and not clear.lines
                    and self._may_flash(painter, major=False)
                ):
                    self._land(piece)
                self._dropped_rows = 0
            case events.RowsRemoved(rows=rows) if self._may_flash(painter, major=True):
                for y in rows:
                    self._add("row-clear", 0, y, self._rules.width, 1)
            case events.Wiped() if self._may_flash(painter, major=True):
                self._add("lock-flash", 0, 0, self._rules.width, self._rules.height)

    def _may_flash(self, painter: Painter, major: bool) -> bool:
        return painter.appearance.motion and self._limit.allows(now(), major=major)

    def _land(self, piece: Piece) -> None:
        if rows := min(self._dropped_rows, LONGEST_TRAIL):
            _, wide, high = trimmed(piece.cells)
            self._add("drop-trail", min(piece.cells)[0], piece.bottom + high - 1, wide, rows)
        for x, y in piece.cells:
            self._add("lock-flash", x, y, 1, 1)

    def _add(self, kind: str, x: int, y: int, width: int, height: int) -> None:
        # Five are made at each lock, so this keeps its calls into JavaScript few.
        effect = self._create("div")
        effect.className = kind
        effect.style = f"--x:{x};--y:{y};--width:{width};--height:{height};--colour:{self._colour}"
        self._append(effect)
