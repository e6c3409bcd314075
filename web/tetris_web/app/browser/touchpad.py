"""The on-screen buttons. Each finger is a source of its own, so several can be down at once."""

from __future__ import annotations

from collections.abc import Callable

import js

from tetris import Rules

from ..actions import ACTIONS, Controls, allowed
from .callbacks import Callbacks
from .dom import DomEvent, Element, by_id, closest

SIDEWAYS = {"LEFT", "RIGHT"}
BUZZ_MS = 8


class Touchpad:
    def __init__(self, callbacks: Callbacks, controls: Controls, buzz: Callable[[], bool]) -> None:
        self._buzz = buzz
        self._controls = controls
        self._fingers: dict[int, Element] = {}
        game = by_id("game")
        callbacks.on(game, "pointerdown", self._finger_down)
        callbacks.on(by_id("pad-move"), "pointerover", self._finger_slid)
        callbacks.on(js.window, "pointerup", self._finger_up)
        callbacks.on(js.window, "pointercancel", self._finger_up)
        # The first stops a long press's menu; the second iOS's magnifier and double-tap zoom.
        for kind in ("contextmenu", "touchstart"):
            callbacks.on(game, kind, _keep_from_browser)

        # A laptop with a touch screen gets the buttons once it is touched.
        classes = js.document.body.classList
        classes.toggle("touch", js.matchMedia("(pointer: coarse)").matches)
        callbacks.on(
            js.window,
            "pointerup",
            lambda event: event.pointerType == "touch" and classes.add("touch"),
        )

    def _finger_down(self, event: DomEvent) -> None:
        if element := closest(event, "[data-button]"):
            event.preventDefault()
            # A touch is tied to where it began, unless told otherwise; a thumb rolls.
            if element.hasPointerCapture(event.pointerId):
                element.releasePointerCapture(event.pointerId)
            self._press(element, event)

    def _finger_slid(self, event: DomEvent) -> None:
        old, new = self._fingers.get(event.pointerId), closest(event, "[data-button]")
        if old and new and {old.dataset.button, new.dataset.button} == SIDEWAYS:
            self._finger_up(event)
            self._press(new, event)

    def _press(self, element: Element, event: DomEvent) -> None:
        self._fingers[event.pointerId] = element
        element.classList.add("down")
        action = ACTIONS[element.dataset.button]
        self._controls.press(f"finger {event.pointerId}", action, event.timeStamp)
        if self._buzz():
            vibrate(BUZZ_MS)

    def _finger_up(self, event: DomEvent) -> None:
        if element := self._fingers.pop(event.pointerId, None):
            element.classList.toggle("down", element in self._fingers.values())
            self._controls.release(f"finger {event.pointerId}", event.timeStamp)


def _keep_from_browser(event: DomEvent) -> None:
    # A touch that lands during a scroll cannot be cancelled, and Chrome logs an error for trying.
    if event.cancelable and not closest(event, "#viewer, .task"):
        event.preventDefault()


def show_buttons_for(rules: Rules) -> None:
    for element in js.document.querySelectorAll("[data-button]"):
        element.hidden = not allowed(ACTIONS[element.dataset.button], rules)
    for row in js.document.querySelectorAll(".pad div"):
        row.hidden = all(element.hidden for element in row.children)


def vibrate(ms: int) -> None:
    # Chrome logs an error if it is asked before the page has been touched.
    if hasattr(js.navigator, "vibrate") and js.document.body.classList.contains("touch"):
        active = getattr(js.navigator, "userActivation", None)
        if not active or active.hasBeenActive:
            js.navigator.vibrate(ms)
