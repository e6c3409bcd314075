"""The dialog that writes an <iframe> line for a blog post, and shows what it gives."""

from __future__ import annotations

from tetris.geometry.board import HEIGHTS, WIDTHS

from ...binding.dom import make
from ..modes.address import PACES, SEEDS, THEMES
from ..shell.browser.links import link_to
from ..shell.browser.page import Page
from ..ui.screens.dialog import Dialog
from ..ui.screens.elements import CopyBox, checkbox, number, select, setting, speed_field
from ..ui.screens.iframe import frame_for, line_of
from ..ui.screens.solution_note import SolutionNote
from .form import EmbedForm


class EmbedDialog(Dialog):
    def __init__(self, page: Page, form: EmbedForm) -> None:
        self._site, self._texts = form.app.site, (texts := form.texts)
        super().__init__(texts("embed.heading"), texts, wide=True)
        self._form = form
        self._subject = select("mode", form.subjects, form.first)
        themes = {"": texts("theme.site")} | {theme: texts(f"theme.{theme}") for theme in THEMES}
        controls = [
            select("opponent", {}, ""),
            number("pace", *PACES, step=0.1, placeholder=texts("embed.usual")),
            number("seed", SEEDS[0], SEEDS[-1], placeholder=texts("option.random")),
            number("width", WIDTHS[0], WIDTHS[-1]),
            number("height", HEIGHTS[0], HEIGHTS[-1]),
            speed_field(placeholder=1),
            select("theme", themes, ""),
            checkbox("sound"),
            checkbox("autoload"),
        ]
        self._controls = {control.name: control for control in controls}
        self._offered: dict[str, str] = {}  # the fields on show, as they were filled in
        self._problems = make("p", class_="problem", role="alert")
        self._note = SolutionNote(self.callbacks, texts)
        self._line = CopyBox(self.callbacks, texts("embed.line"), texts, rows=4)
        self._preview = make("div")
        rows = (setting(texts(f"option.{c.name}"), c) for c in (self._subject, *controls))
        options = make("div", *rows, class_="stack")
        example = make("a", texts("embed.example"), href="example.html", target="_blank")
        self.content.append(
            make("p", texts("embed.about") + " ", example, class_="quiet"),
            make("div", options, self._preview, class_="columns"),
            self._problems,
            self._note.element,
            self._line.element,
        )
        self.callbacks.on(self._subject, "input", lambda _: self._fill())
        # "change" waits for the next press, whose target a new message would then move.
        self.callbacks.on(options, "input", lambda _: self._update(with_preview=False))
        self.callbacks.on(options, "change", lambda _: self._update(with_preview=True))
        self._fill()
        self._update(with_preview=True)

    def _fill(self) -> None:
        """For another subject. What the author has typed stays."""
        subject, before = self._subject.value, self._offered
        self._offered = self._form.fields(subject)
        opponents = self._form.opponents(subject).items()
        self._controls["opponent"].replaceChildren(
            *(make("option", n, value=v) for v, n in opponents)
        )
        for name, control in self._controls.items():
            if control.type != "checkbox" and (
                name == "opponent" or control.value == before.get(name, "")
            ):
                control.value = self._offered.get(name, "")

    def _update(self, with_preview: bool) -> None:
        fields = {
            name: "on" * control.checked if control.type == "checkbox" else control.value
            for name, control in self._controls.items()
            if name in self._offered
        }
        shown = fields.keys() - self._form.without_effect(self._subject.value, fields)
        for name, control in self._controls.items():
            control.parentElement.hidden = name not in shown
        query, fragment, wrong, size, puzzle = self._form.embed(self._subject.value, fields)
        self._note.check(puzzle)
        if size:
            self._controls["width"].placeholder, self._controls["height"].placeholder = size
        self._problems.textContent = "\n".join(wrong)
        if wrong:
            self._line.show("", " ".join(wrong))
            return
        frame = frame_for(link_to(query) + fragment, self._site.title)
        self._line.show(line_of(frame))
        if with_preview:
            frame.className, frame.title = "preview", self._texts("embed.preview")
            self._preview.replaceChildren(frame)
