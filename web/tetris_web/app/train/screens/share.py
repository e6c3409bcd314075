"""The practice board's position as a link, an iframe line or a fumen; and a fumen pasted in."""

from __future__ import annotations

from ....binding.dom import make
from ...shell.browser.links import link_to
from ...shell.site import ModeOption, Site
from ...ui.screens.dialog import Dialog
from ...ui.screens.elements import CopyBox, button, select, setting
from ...ui.screens.iframe import frame_for, line_of
from ...ui.screens.solution_note import SolutionNote
from .. import sketch
from ..editor import BoardEditor


class PositionDialog(Dialog):
    def __init__(self, scene: BoardEditor, site: Site) -> None:
        self._scene, self._site, self._texts = scene, site, (texts := site.texts)
        super().__init__(texts("editor.share"), texts)
        self._has_puzzles = bool(site.mode_offering(ModeOption.PUZZLE))
        goals = {"": texts("editor.no_goal")}
        for goal in sketch.GOALS:
            kind, _, count = goal.partition(":")
            goals[goal] = texts(f"puzzle.{kind}", count=int(count or 0))
        self._goal = select("goal", goals, "")
        self._pasted = make(
            "textarea", rows=1, aria_label=texts("editor.paste"), placeholder="v115@…"
        )
        self._problem = make("p", class_="problem", role="alert")
        self._too_long = make("p", class_="problem", role="alert")
        self._note = SolutionNote(self.callbacks, texts)
        labels = ("editor.fumen", "editor.link", "embed.line")
        fumen, self._link, self._line = (
            CopyBox(self.callbacks, texts(k), texts, rows=2) for k in labels
        )
        paste = button(self.callbacks, texts("editor.open"), self._paste)
        goal_row = setting(texts("editor.goal"), self._goal)
        goal_row.hidden = not self._has_puzzles
        self.content.append(
            *(make("h3", texts("editor.paste")), make("div", self._pasted, paste, class_="copy")),
            self._problem,
            *(make("h3", texts("editor.fumen")), fumen.element),
            *(make("h3", texts("editor.link")), goal_row, self._note.element, self._too_long),
            self._link.element,
            *(make("h3", texts("embed.line")), self._line.element),
        )
        self.callbacks.on(self._goal, "change", lambda _: self._fill())
        fumen.show(sketch.write_fumen(scene.position))
        self._fill()

    def _fill(self) -> None:
        self._note.check(sketch.puzzle_of(self._scene.position, self._goal.value))
        try:
            options = sketch.link_options(
                self._scene.position, self._goal.value, self._has_puzzles, self._texts
            )
        except sketch.SketchError as error:
            self._too_long.textContent = str(error)
            for box in (self._link, self._line):
                box.show("", str(error))
        else:
            self._link.show(link := link_to(options))
            self._line.show(line_of(frame_for(link, self._site.title)))

    def _paste(self) -> None:
        self._problem.textContent = problem = self._scene.paste(self._pasted.value)
        if not problem:
            self.close()
