"""Flashes over the field. Each is an element with a CSS animation, so it costs Python no frames."""

from __future__ import annotations

from tetris import Rules, events

from ..browser.callbacks import Callbacks
from ..browser.dom import Element, make, set_style
from .picture import Painter, Style


class Effects:
    def __init__(
        self, callbacks: Callbacks, layer: Element, rules: Rules, painter: Painter
    ) -> None:
        self._layer = layer
        self._rules = rules
        self._painter = painter
        self._colour = "#ffffff"  # of the piece that locked last
        callbacks.on(layer, "animationend", lambda event: event.target.remove())

    def show(self, event: events.Event) -> None:
        match event:
            case events.Locked(piece=piece):
                self._colour = self._painter.look(Style.SOLID, piece.name, piece.colour).colour
            case events.RowsRemoved(rows=rows):
                for y in rows:
                    self._add("row-clear", 0, y, self._rules.width, 1)

    def _add(self, kind: str, x: int, y: int, width: int, height: int) -> None:
        effect = make("div", class_=kind)
        set_style(effect, x=x, y=y, width=width, height=height, colour=self._colour)
        self._layer.append(effect)
