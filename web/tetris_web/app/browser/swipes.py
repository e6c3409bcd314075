"""Gestures on a board, made into taps of the game's buttons."""

from __future__ import annotations

from collections.abc import Callable

from tetris import Button

from ..gesture import Gesture
from ..play import Play
from .callbacks import Callbacks
from .dom import DomEvent, Element

SMALLEST_STEP = 18  # CSS pixels; on a tiny board a cell is too fine for a thumb


class Swipes:
    def __init__(
        self, callbacks: Callbacks, area: Element, play: Play, enabled: Callable[[], bool]
    ) -> None:
        self._area = area
        self._play = play
        self._enabled = enabled
        self._gesture: Gesture | None = None
        self._finger = self._pieces = 0
        callbacks.on(area, "pointerdown", self._down)
        callbacks.on(area, "pointermove", lambda event: self._follow(event, Gesture.move))
        callbacks.on(area, "pointerup", self._up)
        callbacks.on(area, "pointercancel", self._forget)

    def _down(self, event: DomEvent) -> None:
        if event.pointerType != "mouse" and self._enabled():
            step = max(SMALLEST_STEP, self._play.view.cell_size)
            self._gesture = Gesture(event.clientX, event.clientY, event.timeStamp, step)
            self._finger, self._pieces = event.pointerId, self._play.game.pieces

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
        game, at_ms = self._play.game, event.timeStamp
        moves = read(self._gesture, event.clientX, event.clientY, at_ms)
        box = self._area.getBoundingClientRect()
        if moves == [Button.HARD_DROP] and not game.rules.hard_drop:
            moves = [Button.SOFT_DROP] * game.rules.height
        elif moves == [Button.ROTATE_CW] and event.clientX < box.left + box.width / 3:
            moves = [Button.ROTATE_CCW] if game.rules.rotate_ccw else moves
        for button in moves:
            self._play.driver.tick(at_ms)
            if game.pieces == self._pieces:  # a gesture is for the piece that it began with
                self._play.driver.tap(button, at_ms)
