"""Draws the Custom mode's form."""

from __future__ import annotations

from tetris import Rules
from tetris.geometry.board import HEIGHTS, WIDTHS
from tetris.rules import MAX_PREVIEWS

from ....binding.dom import Element, make
from ...modes.address import PIECE_SETS, RANDOMISERS
from ...shell.browser.page import Page
from ...shell.texts import Texts
from ...ui.screens.dialog import Dialog
from ...ui.screens.elements import CopyBox, button, checkbox, number, select, setting, speed_field
from ..custom import CustomForm


class CustomDialog(Dialog):
    def __init__(self, page: Page, form: CustomForm) -> None:
        super().__init__(form.kind.name, form.texts)
        self._form, texts = form, form.texts
        self._controls = _controls(form.kind.rules, texts)
        self._problems = make("p", class_="problem", role="alert")
        self._link = CopyBox(self.callbacks, texts("custom.link"), texts, rows=2)
        self._play = button(self.callbacks, texts("title.play"), self._start, class_="primary")
        rows = (setting(texts(f"option.{c.name}"), c) for c in self._controls)
        fields, heading = make("div", *rows, class_="stack"), make("h3", texts("custom.link"))
        self.content.append(fields, self._problems, self._play, heading, self._link.element)
        # "change" waits for the next press, whose target a message that came then would move.
        self.callbacks.on(fields, "input", lambda _: self._update(keep=False))
        self.callbacks.on(fields, "change", lambda _: self._update(keep=True))
        self._update(keep=False)

    def _update(self, keep: bool) -> None:
        options = {
            c.name: ("off", "on")[c.checked] if c.type == "checkbox" else c.value
            for c in self._controls
        }
        wrong = self._form.problems(options)
        self._problems.textContent, self._play.disabled = "\n".join(wrong), bool(wrong)
        self._link.show("" if wrong else self._form.link(options), " ".join(wrong))
        if keep and not wrong:
            self._form.keep(options)

    def _start(self) -> None:
        self.close()
        self._form.play()


def _controls(rules: Rules, texts: Texts) -> list[Element]:
    pieces = next((n for n, (_, count) in PIECE_SETS.items() if count == len(rules.shapes)), "")
    return [
        number("width", WIDTHS[0], WIDTHS[-1], value=rules.width),
        number("height", HEIGHTS[0], HEIGHTS[-1], value=rules.height),
        speed_field(value=f"{rules.recipe.get('speed_percent', 100) / 100:g}"),
        select("pieces", {name: texts(f"pieces.{name}") for name in PIECE_SETS}, pieces),
        select("randomiser", {r: texts(f"order.{r}") for r in RANDOMISERS}, rules.randomiser),
        number("previews", 0, MAX_PREVIEWS, value=rules.previews),
        checkbox("hold", rules.hold),
        checkbox("ghost", rules.ghost),
    ]
