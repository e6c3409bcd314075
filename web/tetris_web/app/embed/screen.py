"""Draws the dialog that writes an <iframe> line for a blog post, and shows what it gives."""

from __future__ import annotations

from collections.abc import Sequence

from tetris.geometry.board import HEIGHTS, WIDTHS

from ..modes.address import PACES, SEEDS, SPEEDS, THEMES
from ..shell.browser.links import link_to
from ..shell.browser.page import BrowserPage
from ..ui.screens.dialog import Dialog
from ..ui.screens.elements import CopyBox, set_limits, set_options
from ..ui.screens.iframe import frame_for, line_of
from ..ui.screens.solution_note import SolutionNote
from .form import EmbedForm

LIMITS: dict[str, Sequence[float]] = {
    "pace": PACES,
    "seed": SEEDS,
    "width": WIDTHS,
    "height": HEIGHTS,
    "speed": SPEEDS,
}


class EmbedDialog(Dialog):
    def __init__(self, page: BrowserPage, form: EmbedForm) -> None:
        self._site, self._texts = form.app.site, (texts := form.texts)
        super().__init__("embed-dialog", texts("embed.heading"), "wide")
        self._form, parts = form, self.parts
        self._subject, options = parts["mode"], parts["options"]
        fields = options.querySelectorAll("[name]:not([name=mode])")
        self._controls = {control.name: control for control in fields}
        self._offered: dict[str, str] = {}  # the fields on show, as they were filled in
        set_options(self._subject, form.subjects, form.first)
        set_options(parts["theme"], {t: texts(f"theme.{t or 'site'}") for t in ("", *THEMES)})
        for name, allowed in LIMITS.items():
            set_limits(parts[name], allowed)
        self._note = SolutionNote(self.callbacks, parts["solution"], texts)
        self._line = CopyBox(self.callbacks, parts["line"], texts)
        self.callbacks.on(self._subject, "input", lambda _: self._fill())
        # "change" waits for the next press, whose target a new message would then move.
        self.callbacks.on(options, "input", lambda _: self._update(with_preview=False))
        self.callbacks.on(options, "change", lambda _: self._update(with_preview=True))
        self._fill()
        self._update(with_preview=True)

    def _fill(self) -> None:
        """Fill in the fields for another subject. What the author has typed stays."""
        subject, before = self._subject.value, self._offered
        self._offered = self._form.fields(subject)
        set_options(self.parts["opponent"], self._form.opponents(subject))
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
            control.closest("label").hidden = name not in shown
        query, fragment, wrong, size, puzzle = self._form.embed(self._subject.value, fields)
        self._note.check(puzzle)
        if size:
            self._controls["width"].placeholder, self._controls["height"].placeholder = size
        self.parts.write(problems="\n".join(wrong))
        if wrong:
            self._line.show("", " ".join(wrong))
            return
        frame = frame_for(link_to(query) + fragment, self._site.title)
        self._line.show(line_of(frame))
        if with_preview:
            frame.className, frame.title = "preview", self._texts("embed.preview")
            self.parts["preview"].replaceChildren(frame)
