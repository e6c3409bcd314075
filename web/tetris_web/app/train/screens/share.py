"""Draws the dialog that gives a position as a link, an iframe line or a fumen, or takes a fumen."""

from __future__ import annotations

from ...shell.browser.links import link_to
from ...shell.site import ModeOption, Site
from ...ui.screens.dialog import Dialog
from ...ui.screens.elements import CopyBox, set_options
from ...ui.screens.iframe import frame_for, line_of
from ...ui.screens.solution_note import SolutionNote
from .. import sketch
from ..editor import BoardEditor


class PositionDialog(Dialog):
    def __init__(self, scene: BoardEditor, site: Site) -> None:
        self._scene, self._site, self._texts = scene, site, (texts := site.texts)
        super().__init__("position-dialog", texts("editor.share"))
        self._has_puzzles = bool(site.mode_offering(ModeOption.PUZZLE))
        goals = {"": texts("editor.no_goal")}
        for goal in sketch.GOALS:
            kind, _, count = goal.partition(":")
            goals[goal] = texts(f"puzzle.{kind}", count=int(count or 0))
        parts = self.parts
        self._goal, parts["goals"].hidden = parts["goal"], not self._has_puzzles
        set_options(self._goal, goals)
        self._note = SolutionNote(self.callbacks, parts["solution"], texts)
        fumen, self._link, self._line = (
            CopyBox(self.callbacks, parts[name], texts) for name in ("fumen", "link", "line")
        )
        parts.on_click(self.callbacks, open=self._paste)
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
            self.parts.write(too_long=str(error))
            for box in (self._link, self._line):
                box.show("", str(error))
        else:
            self._link.show(link := link_to(options))
            self._line.show(line_of(frame_for(link, self._site.title)))

    def _paste(self) -> None:
        problem = self._scene.paste(self.parts["pasted"].value)
        self.parts.write(problem=problem)
        if not problem:
            self.close()
