"""Rebinding keys. A key does one thing, so giving it a new action takes it from the old."""

from __future__ import annotations

import js

from ..actions import ACTIONS, Action
from ..app import App
from ..browser.callbacks import Callbacks
from ..browser.dom import DomEvent, Element, closest, make

# Tab must always move the focus, and the system keeps the others for itself.
RESERVED = ("", "Tab", "MetaLeft", "MetaRight", "Unidentified")


class KeysPanel:
    def __init__(self, callbacks: Callbacks, app: App) -> None:
        self._app, self._texts = app, app.texts
        self._waiting: Action | None = None
        self._caught = ""
        self._rows = make("div", class_="bindings")
        self._status = make("p", class_="conflict", role="status")
        reset = make("button", app.texts("keys.reset"))
        self.element = make("div", self._status, self._rows, make("p", reset), class_="stack")
        callbacks.on(self._rows, "click", self._clicked)
        callbacks.on(self._rows, "focusout", lambda _: self._stop_waiting())
        callbacks.on(reset, "click", lambda _: self._change({}, app.texts("keys.were_reset")))
        callbacks.on(js.window, "keydown", self._key_down, capture=True)
        callbacks.on(js.window, "keyup", self._key_up, capture=True)
        self._show()

    def _show(self) -> None:
        bindings = self._app.settings.bindings
        self._rows.replaceChildren(*(self._row(action) for action in bindings))

    def _row(self, action: Action) -> Element:
        texts, name = self._texts, self._texts(f"action.{action.name}")
        keys = [
            make(
                "button",
                make("kbd", label := self._app.key_label(code)),
                " ×",
                data_remove=code,
                aria_label=texts("keys.remove", key=label, action=name),
            )
            for code in self._app.settings.bindings[action]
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
            self._change(self._app.settings.without_key(button.dataset.remove), "", action)

    def _stop_waiting(self) -> None:
        if self._waiting is not None:
            self._waiting, self._prompt.textContent, self._status.textContent = None, "+", ""

    def _key_down(self, event: DomEvent) -> None:
        action, code = self._waiting, event.code
        if code == self._caught:
            event.preventDefault()  # a repeat, which would press the button again
        if action is None or code in RESERVED or event.repeat:
            return
        event.preventDefault()
        self._app.layout.watch(code, event)
        self._caught = code
        self._stop_waiting()
        if code == "Escape" and action.name != "PAUSE":
            return
        settings, texts = self._app.settings, self._texts
        names = {"key": self._app.key_label(code), "action": texts(f"action.{action.name}")}
        message = texts("keys.bound", **names)
        for other, codes in settings.bindings.items():
            if code in codes and other is not action:
                message = texts("keys.conflict", **names, other=texts(f"action.{other.name}"))
        self._change(settings.with_key(action, code), message, action)

    def _key_up(self, event: DomEvent) -> None:
        if event.code == self._caught:
            event.preventDefault()
            self._caught = ""

    def _change(self, keys: dict[str, list[str]], message: str, at: Action | None = None) -> None:
        self._app.preferences.change(keys=keys)
        self._show()
        self._status.textContent = message
        if at is not None:
            self._rows.querySelector(f"[data-action={at.name}] [data-add]").focus()
