"""Draws the Custom mode's form."""

from __future__ import annotations

from tetris import Rules
from tetris.geometry.board import HEIGHTS, WIDTHS
from tetris.rules import MAX_PREVIEWS

from ....binding.dom import DomEvent
from ...modes.address import PIECE_SETS, RANDOMISERS, SPEEDS
from ...shell.browser.page import BrowserPage
from ...shell.texts import Texts
from ...ui.screens.dialog import Dialog
from ...ui.screens.elements import CopyBox, set_limits, set_options
from ...ui.screens.parts import Parts
from ..custom import CustomForm


class CustomDialog(Dialog):
    def __init__(self, page: BrowserPage, form: CustomForm) -> None:
        super().__init__("custom-dialog", form.kind.name)
        self._form, fields = form, self.parts["fields"]
        self._link = CopyBox(self.callbacks, self.parts["link"], form.texts)
        _fill(self.parts, form.kind.rules, form.texts)
        self.parts.on_click(self.callbacks, play=self.closing(form.sheet.confirm))
        self.callbacks.on(fields, "keydown", self._key_pressed)
        # "change" waits for the next press, whose target a message that came then would move.
        self.callbacks.on(fields, "input", lambda _: self._update(keep=False))
        self.callbacks.on(fields, "change", lambda _: self._update(keep=True))
        self._update(keep=False)

    def _update(self, keep: bool) -> None:
        options = {
            c.name: ("off", "on")[c.checked] if c.type == "checkbox" else c.value
            for c in self.parts["fields"].querySelectorAll("[name]")
        }
        wrong = self._form.problems(options)
        self.parts.write(problems="\n".join(wrong))
        self.parts["play"].disabled = bool(wrong)
        self._link.show("" if wrong else self._form.link(options), " ".join(wrong))
        if keep and not wrong:
            self._form.keep(options)
        self.parts.write(play=self._form.sheet.play_label)

    def _key_pressed(self, event: DomEvent) -> None:
        if event.key == "Enter" and event.target.matches("input"):
            event.preventDefault()
            event.stopPropagation()
            self._update(keep=True)
            self.parts["play"].click()


def _fill(parts: Parts, rules: Rules, texts: Texts) -> None:
    for name, allowed, value in (
        ("width", WIDTHS, rules.width),
        ("height", HEIGHTS, rules.height),
        ("speed", SPEEDS, f"{rules.recipe.get('speed_percent', 100) / 100:g}"),
        ("previews", (0, MAX_PREVIEWS), rules.previews),
    ):
        set_limits(parts[name], allowed)
        parts[name].value = value
    pieces = next((n for n, (_, count) in PIECE_SETS.items() if count == len(rules.shapes)), "")
    set_options(parts["pieces"], {name: texts(f"pieces.{name}") for name in PIECE_SETS}, pieces)
    orders = {name: texts(f"order.{name}") for name in RANDOMISERS}
    set_options(parts["randomiser"], orders, rules.randomiser)
    parts["hold"].checked, parts["ghost"].checked = rules.hold, rules.ghost
