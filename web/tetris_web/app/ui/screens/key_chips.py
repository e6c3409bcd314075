"""Draws a row of keys, as the device in the player's hands has them."""

from __future__ import annotations

import js

from tetris import Button
from tetris.search.finesse import Keys

from ....binding.dom import Element, make
from ....binding.numbered_pad import is_numbered
from ...shell.browser.page import BrowserPage
from ...shell.browser.touch import is_touch_screen
from ...shell.rebinding import pad_label


class KeyChips:
    def __init__(self, page: BrowserPage) -> None:
        self._app, self._key_label, self._texts = page.app, page.labels.label, page.app.texts

    @property
    def device(self) -> str:
        """Name the device: "pad", "buttons", "gestures" or "keys"."""
        if js.document.body.classList.contains("gamepad"):
            return "pad"
        return self._app.settings.touch if is_touch_screen() else "keys"

    def row(self, label: str, keys: Keys, *, gestures: bool = False) -> Element:
        """Make a row of keys. With `gestures`, a player who uses those is told of them instead."""
        texts, row = self._texts, make("span", class_="keys")
        row.append(make("span", label, class_="quiet") if label else "")
        if gestures and self.device == "gestures":
            words = dict.fromkeys(texts(f"gesture.{key.button.name}") for key in keys)
            row.append(*(make("kbd", each) for each in words))
            return row
        for button, held in keys:
            name = texts(f"action.{button.name}")
            chip = make("kbd", self._face(button) or name, title=name)
            chip.append(make("small", " " + texts("coach.held")) if held else "")
            row.append(chip)
        row.append("" if keys else make("kbd", texts("coach.no_keys")))
        return row

    def _face(self, button: Button) -> Element | str:
        settings = self._app.settings
        if self.device == "pad":
            numbered = js.document.body.classList.contains("numbered-pad")
            names = [n for n in settings.actions("pad")[button] if is_numbered(n) == numbered]
            return pad_label(names[0], self._texts) if names else ""
        if self.device != "keys":
            own = js.document.querySelector(f".pad [data-button={button.name}]")
            icon = own.querySelector(".icon")
            face = make("span", icon.cloneNode(True) if icon else own.textContent, role="img")
            face.setAttribute("aria-label", self._texts(f"action.{button.name}"))
            return face
        return "".join(map(self._key_label, settings.bindings[button][:1]))
