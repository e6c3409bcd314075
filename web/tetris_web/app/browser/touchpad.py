"""The on-screen buttons. Each finger is a source of its own, so several can be down at once."""

from __future__ import annotations

import js

from tetris import Button, Rules

from ..actions import Controls
from .callbacks import Callbacks
from .dom import DomEvent, Element, by_id, closest

SIDEWAYS = {"LEFT", "RIGHT"}


class Touchpad:
    def __init__(self, callbacks: Callbacks, controls: Controls) -> None:
        self._controls = controls
        self._fingers: dict[int, Element] = {}
        game = by_id("game")
        callbacks.on(game, "pointerdown", self._finger_down)
        callbacks.on(by_id("pad-move"), "pointerover", self._finger_slid)
        callbacks.on(js.window, "pointerup", self._finger_up)
        callbacks.on(js.window, "pointercancel", self._finger_up)
        # The first stops a long press's menu; the second iOS's magnifier and double-tap zoom.
        for kind in ("contextmenu", "touchstart"):
            callbacks.on(game, kind, lambda event: event.preventDefault())

        # A laptop with a touch screen gets the buttons once it is touched.
        classes = js.document.body.classList
        classes.toggle("touch", js.matchMedia("(pointer: coarse)").matches)
        callbacks.on(
            js.window,
            "pointerup",
            lambda event: event.pointerType == "touch" and classes.add("touch"),
        )

    def show_for(self, rules: Rules) -> None:
        for row in js.document.querySelectorAll(".pad div"):
            for element in row.children:
                element.hidden = not rules.allows(Button[element.dataset.button])
            row.hidden = all(element.hidden for element in row.children)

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
        button = Button[element.dataset.button]
        self._controls.press(f"finger {event.pointerId}", button, event.timeStamp)

    def _finger_up(self, event: DomEvent) -> None:
        if element := self._fingers.pop(event.pointerId, None):
            element.classList.toggle("down", element in self._fingers.values())
            self._controls.release(f"finger {event.pointerId}", event.timeStamp)
