"""Gestures on a board, made into taps of the game's buttons."""

from __future__ import annotations

from collections.abc import Callable

from tetris import Button

from .callbacks import Callbacks
from .dom import DomEvent, Element
from .driver import Driver
from .gesture import Gesture, suited

SMALLEST_STEP = 18  # CSS pixels; on a tiny board a cell is too fine for a thumb


class Swipes:
    """`cell_size` gives a cell's width in CSS pixels, or 0 while gestures are not wanted."""

    def __init__(
        self, callbacks: Callbacks, area: Element, driver: Driver, cell_size: Callable[[], float]
    ) -> None:
        self._area, self._driver, self._cell_size = area, driver, cell_size
        self._gesture: Gesture | None = None
        self._finger = self._pieces = 0
        callbacks.on(area, "pointerdown", self._down)
        callbacks.on(area, "pointermove", lambda event: self._follow(event, Gesture.move))
        callbacks.on(area, "pointerup", self._up)
        callbacks.on(area, "pointercancel", self._forget)

    def _down(self, event: DomEvent) -> None:
        if event.pointerType != "mouse" and (cell := self._cell_size()):
            step = max(SMALLEST_STEP, cell)
            self._gesture = Gesture(event.clientX, event.clientY, event.timeStamp, step)
            self._finger, self._pieces = event.pointerId, self._driver.game.pieces

    def _up(self, event: DomEvent) -> None:
        self._follow(event, Gesture.end)
        self._forget(event)

    def _forget(self, event: DomEvent) -> None:
        if event.pointerId == self._finger:
            self._gesture = None  # a pen goes on sending moves as it hovers

    def _follow(
        self, event: DomEvent, read: Callable[[Gesture, float, float, float], list[Button]]
    ) -> None:
        if not self._gesture or event.pointerId != self._finger:
            return
        driver, x, at_ms = self._driver, event.clientX, event.timeStamp
        moves, box = (
            read(self._gesture, x, event.clientY, at_ms),
            self._area.getBoundingClientRect(),
        )
        for button in suited(moves, driver.game.rules, on_the_left=x < box.left + box.width / 3):
            driver.tick(at_ms)
            if driver.game.pieces == self._pieces:  # a gesture is for the piece that it began with
                driver.report(driver.round.tap(button, at_ms))
