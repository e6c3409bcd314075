"""Turn gestures on a board into taps of the game's buttons."""

from __future__ import annotations

from collections.abc import Callable

from tetris import Button

from .callbacks import Callbacks
from .dom import DomEvent, Element, closest
from .driver import Driver
from .gesture import Gesture, suited
from .touch_buttons import keep_from_browser

SMALLEST_STEP = 18  # CSS pixels; on a tiny board a cell is too fine for a thumb
CONTROLS = "a, button, input, label, select, textarea"


class Swipes:
    """A listener for gestures in `area`, which reads each finger by itself.

    `cell_size` gives a cell's width in CSS pixels, or 0 while gestures are not wanted.
    A tap on the left third of `field`, or left of it, turns the other way.
    A touch on a control in `area` is no gesture, and is left to the browser.
    """

    def __init__(
        self,
        callbacks: Callbacks,
        area: Element,
        field: Element,
        driver: Driver,
        cell_size: Callable[[], float],
    ) -> None:
        self._field, self._driver, self._cell_size = field, driver, cell_size
        self._gestures: dict[int, tuple[Gesture, int]] = {}  # each with how many pieces had locked
        callbacks.on(area, "pointerdown", self._down)
        callbacks.on(area, "pointermove", lambda event: self._follow(event, Gesture.move))
        callbacks.on(area, "pointerup", self._up)
        callbacks.on(area, "pointercancel", lambda event: self._gestures.pop(event.pointerId, None))
        keep_from_browser(callbacks, area, _is_on_board)

    def _down(self, event: DomEvent) -> None:
        if event.pointerType != "mouse" and _is_on_board(event) and (cell := self._cell_size()):
            gesture = Gesture(
                event.clientX, event.clientY, event.timeStamp, max(SMALLEST_STEP, cell)
            )
            self._gestures[event.pointerId] = gesture, self._driver.game.pieces

    def _up(self, event: DomEvent) -> None:
        self._follow(event, Gesture.end)
        self._gestures.pop(event.pointerId, None)  # a pen goes on sending moves as it hovers

    def _follow(
        self, event: DomEvent, read: Callable[[Gesture, float, float, float], list[Button]]
    ) -> None:
        if not (found := self._gestures.get(event.pointerId)):
            return
        (gesture, pieces), driver, x, at_ms = found, self._driver, event.clientX, event.timeStamp
        if not (moves := read(gesture, x, event.clientY, at_ms)):
            return
        box = self._field.getBoundingClientRect()
        for button in suited(moves, driver.game.rules, on_the_left=x < box.left + box.width / 3):
            driver.tick(at_ms)
            if driver.game.pieces == pieces:  # a gesture is for the piece that it began with
                driver.report(driver.round.tap(button, at_ms))


def _is_on_board(event: DomEvent) -> bool:
    return not closest(event, CONTROLS)
