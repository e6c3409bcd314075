"""Draws the panel in which keys and a gamepad's buttons are rebound."""

from __future__ import annotations

import js

from ....binding.callbacks import Callbacks
from ....binding.dom import DomEvent, Element, closest, embedded
from ....binding.keyboard import KEPT_BY_A_FRAME
from ...shell import rebinding
from ...shell.browser.menus import CATCHERS
from ...shell.browser.page import BrowserPage
from ...shell.browser.theme import follow_settings
from ...storage.settings import DEVICES
from ...ui.screens.elements import set_options
from ...ui.screens.parts import Parts


class KeysPanel:
    def __init__(self, callbacks: Callbacks, page: BrowserPage) -> None:
        preferences, site, texts = page.app.preferences, page.app.site, page.app.texts
        self._preferences, self._labels, self._texts = preferences, page.labels, texts
        self._device, self._waiting, self._caught = "keys", "", ""
        parts = Parts("keys-panel")
        self.element, self._rows, self._status = parts["root"], parts["rows"], parts["status"]
        self._about_pads, devices = parts["about_pads"], parts["device"]
        self._unusable = KEPT_BY_A_FRAME if embedded() else ()
        has_matches = any(mode.players == 2 for mode in site.modes.values())
        names = {n: texts(f"device.{n}") for n in DEVICES if has_matches or n != "pair"}
        set_options(devices, names, self._device)
        callbacks.on(devices, "change", lambda _: self._show(devices.value))
        callbacks.on(self._rows, "click", self._clicked)
        callbacks.on(self._rows, "focusout", lambda _: self._stop_waiting())
        parts.on_click(callbacks, reset=self._reset)
        callbacks.on(js.window, "keydown", self._key_down, capture=True)
        callbacks.on(js.window, "keyup", self._key_up, capture=True)
        CATCHERS.append(self._pad_pressed)
        callbacks.at_close(lambda: CATCHERS.remove(self._pad_pressed))
        self._drawn: object = None
        follow_settings(callbacks, preferences, self._draw)

    def _show(self, device: str) -> None:
        self._device, self._status.textContent = device, ""
        self._about_pads.hidden = device != "pad"
        self._draw()

    def _draw(self) -> None:
        if (bound := self._preferences.now.bound(self._device)) != self._drawn:
            self._drawn = bound
            self._stop_waiting()
            self._rows.replaceChildren(*map(self._row, bound))

    def _label(self, code: str) -> str:
        if self._device == "pad":
            return rebinding.pad_label(code, self._texts)
        return self._labels.label(code)

    def _row(self, row: str) -> Element:
        texts, name = self._texts, rebinding.row_name(row, self._texts)
        parts = Parts("keys-row", name=name)
        parts["root"].dataset.action = row
        parts["add"].setAttribute("aria-label", texts("keys.add", action=name))
        for code in self._preferences.now.bound(self._device)[row]:
            if code not in self._unusable:
                key = Parts("bound-key", key=(label := self._label(code)))["root"]
                key.dataset.remove = code
                key.setAttribute("aria-label", texts("keys.remove", key=label, action=name))
                parts["add"].before(key)
                parts["none"].remove()
        return parts.content

    def _clicked(self, event: DomEvent) -> None:
        if not (button := closest(event, "button")):
            return
        row = button.closest("[data-action]").dataset.action
        if button.hasAttribute("data-add"):
            button.focus()  # Safari does not, on a click
            self._waiting, self._prompt = row, button
            prompt = self._texts("keys.press_button" if self._device == "pad" else "keys.press")
            button.textContent = self._status.textContent = prompt
        else:
            self._preferences.unbind(self._device, button.dataset.remove)
            self._say("", row)

    def _stop_waiting(self) -> None:
        if self._waiting:
            self._waiting, self._prompt.textContent, self._status.textContent = "", "+", ""

    def _key_down(self, event: DomEvent) -> None:
        row, code = self._waiting, event.code
        if code == self._caught:
            event.preventDefault()  # a repeat, which would press the button again
        if not row or code in (*rebinding.RESERVED, *self._unusable) or event.repeat:
            return
        event.preventDefault()
        if not (event.shiftKey or event.altKey):
            self._labels.watch(code, event.key)
        self._caught = code
        self._stop_waiting()
        if self._device != "pad" and not rebinding.backs_out(code, row):
            self._bind(row, code)

    def _key_up(self, event: DomEvent) -> None:
        if event.code == self._caught:
            event.preventDefault()
            self._caught = ""

    def _pad_pressed(self, name: str) -> bool:
        if not (row := self._waiting) or self._device != "pad":
            return False
        self._stop_waiting()
        self._bind(row, name)
        return True

    def _bind(self, row: str, code: str) -> None:
        settings, device = self._preferences.now, self._device
        message = rebinding.outcome(settings, device, row, code, self._label(code), self._texts)
        self._preferences.bind(device, row, code)
        self._say(message, row)

    def _reset(self) -> None:
        self._preferences.change(**{self._device: {}})
        self._say(self._texts("keys.were_reset"))

    def _say(self, message: str, row: str = "") -> None:
        self._status.textContent = message
        if row:
            self._rows.querySelector(f"[data-action='{row}'] [data-add]").focus()
