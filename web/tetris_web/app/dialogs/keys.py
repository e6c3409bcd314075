"""The panel in which keys are rebound."""

from __future__ import annotations

import js

from ...binding.callbacks import Callbacks
from ...binding.controls import ACTIONS, Action
from ...binding.dom import DomEvent, Element, closest, make
from .. import rebinding
from ..key_labels import KeyLabels
from ..stored.settings import Preferences
from ..texts import Texts


class KeysPanel:
    def __init__(
        self, callbacks: Callbacks, preferences: Preferences, labels: KeyLabels, texts: Texts
    ) -> None:
        self._preferences, self._labels, self._texts = preferences, labels, texts
        self._waiting: Action | None = None
        self._caught = ""
        self._rows = make("div", class_="bindings")
        self._status = make("p", class_="conflict", role="status")
        reset = make("button", texts("keys.reset"))
        self.element = make("div", self._status, self._rows, make("p", reset), class_="stack")
        callbacks.on(self._rows, "click", self._clicked)
        callbacks.on(self._rows, "focusout", lambda _: self._stop_waiting())
        callbacks.on(reset, "click", lambda _: self._change({}, texts("keys.were_reset")))
        callbacks.on(js.window, "keydown", self._key_down, capture=True)
        callbacks.on(js.window, "keyup", self._key_up, capture=True)
        self._show()

    def _show(self) -> None:
        bindings = self._preferences.now.bindings
        self._rows.replaceChildren(*(self._row(action) for action in bindings))

    def _row(self, action: Action) -> Element:
        texts, name = self._texts, self._texts(f"action.{action.name}")
        keys = [
            make(
                "button",
                make("kbd", label := self._labels.label(code)),
                " ×",
                data_remove=code,
                aria_label=texts("keys.remove", key=label, action=name),
            )
            for code in self._preferences.now.bindings[action]
        ]
        missing = [] if keys else [make("span", texts("keys.none"), class_="problem")]
        add = make("button", "+", data_add="", aria_label=texts("keys.add", action=name))
        return make("div", make("span", name), *missing, *keys, add, data_action=action.name)

    def _clicked(self, event: DomEvent) -> None:
        if not (button := closest(event, "button")):
            return
        action = ACTIONS[button.parentElement.dataset.action]
        if button.hasAttribute("data-add"):
            button.focus()  # Safari does not, on a click
            self._waiting, self._prompt = action, button
            button.textContent = self._status.textContent = self._texts("keys.press")
        else:
            self._change(self._preferences.now.without_key(button.dataset.remove), "", action)

    def _stop_waiting(self) -> None:
        if self._waiting is not None:
            self._waiting, self._prompt.textContent, self._status.textContent = None, "+", ""

    def _key_down(self, event: DomEvent) -> None:
        action, code = self._waiting, event.code
        if code == self._caught:
            event.preventDefault()  # a repeat, which would press the button again
        if action is None or code in rebinding.RESERVED or event.repeat:
            return
        event.preventDefault()
        self._labels.watch(code, event)
        self._caught = code
        self._stop_waiting()
        if rebinding.backs_out(code, action):
            return
        settings = self._preferences.now
        message = rebinding.outcome(settings, action, code, self._labels.label(code), self._texts)
        self._change(settings.with_key(action, code), message, action)

    def _key_up(self, event: DomEvent) -> None:
        if event.code == self._caught:
            event.preventDefault()
            self._caught = ""

    def _change(self, keys: dict[str, list[str]], message: str, at: Action | None = None) -> None:
        self._preferences.change(keys=keys)
        self._show()
        self._status.textContent = message
        if at is not None:
            self._rows.querySelector(f"[data-action={at.name}] [data-add]").focus()
