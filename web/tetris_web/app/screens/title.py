"""The title screen: choose a mode, see its controls, play."""

from __future__ import annotations

from tetris import Button

from ..actions import ACTIONS, Action, allowed
from ..app import App
from ..browser.dom import DomEvent, by_id, closest, make
from ..modes import CUSTOM, HUMAN, PUZZLE, VERSUS, WITH_LEVELS
from ..scene import Scene
from ..shell import Screen
from ..stored.settings import OPPONENTS, RANGES

CHOICES = {WITH_LEVELS: "level", VERSUS: "opponent", PUZZLE: "puzzle"}
MODE_STEPS: dict[Action, int] = {
    **dict.fromkeys([Button.LEFT, Button.ROTATE_CW], -1),
    **dict.fromkeys([Button.RIGHT, Button.SOFT_DROP], 1),
}


class Title(Scene):
    def __init__(self, app: App, problem: str) -> None:
        super().__init__(app)
        self._problem = problem

    def open(self) -> None:
        on, on_click = self.callbacks.on, self.callbacks.on_click
        on(by_id("modes"), "change", lambda event: self._choose(event.target.value))
        on(by_id("choice"), "change", lambda event: self._set_choice(event.target.value))
        on(by_id("title"), "click", self._clicked)
        on_click("other-game", lambda: self._start(resume=not self._resumes))
        on_click("customise", self._customise)
        on_click("records", self._records)
        on_click("settings", self.app.open_settings)
        on_click("embed", self._embed)
        self._describe()
        self.app.shell.show(Screen.READY)

    def wants(self, action: Action) -> bool:
        return action in MODE_STEPS

    def press(self, source: str, action: Action, at_ms: float) -> None:
        modes = list(self.app.site.modes)
        place = modes.index(self.app.mode) + MODE_STEPS.get(action, 0)
        self._choose(modes[place % len(modes)])
        self.app.shell.announce(self._setup.name)

    def confirm(self) -> bool:
        self._start(resume=self._resumes)
        return True

    def resume(self) -> None:
        if self._resumes:
            self.confirm()

    def settings_changed(self) -> None:
        self._describe()

    def _start(self, resume: bool) -> None:
        if resume and self._saved:
            self.app.restore(self._setup, self._saved, paused=False)
        else:
            self.app.play(self.app.setup())  # afresh, in case the day has changed

    def _clicked(self, event: DomEvent) -> None:
        if closest(event, "#play, .above"):
            self.confirm()

    def _choose(self, mode: str) -> None:
        self.app.mode, self._problem = mode, ""
        self._describe()

    def _set_choice(self, value: str) -> None:
        name = CHOICES[self.app.mode]
        self.app.choose(name, min(int(value), RANGES[name][1]) if name in RANGES else value)

    def _describe(self) -> None:
        app, texts = self.app, self.app.texts
        self._setup = setup = app.setup()
        self._saved = app.saves.find(setup.slot)
        self._resumes = setup.continues(self._saved)
        for choice in by_id("modes").elements:
            choice.checked = choice.value == setup.mode
        by_id("play").textContent = texts("title.resume" if self._resumes else "title.play")
        by_id("other-game").textContent = texts(
            "paused.restart" if self._resumes else "title.saved"
        )
        by_id("other-game").hidden = not self._saved
        by_id("customise").hidden = setup.mode != CUSTOM
        by_id("address-problem").textContent = "\n".join([*setup.problems, self._problem]).strip()
        by_id("mode-description").textContent = texts(f"mode.{setup.mode}.description")
        self._show_choice()
        self._show_keys()

    def _show_choice(self) -> None:
        """A few modes have one thing to choose: a level, an opponent or a puzzle."""
        select, setup, texts = by_id("choice"), self._setup, self.app.texts
        name = CHOICES.get(setup.mode)
        select.parentElement.hidden = name is None
        if name is None:
            return
        chosen = setup.choice
        if name == "level":
            chosen = str(setup.rules.start_level)
            levels = range(1, max(setup.rules.start_level, RANGES["level"][1]) + 1)
            labels = {str(level): str(level) for level in levels}
        elif name == "opponent":
            labels = {opponent: texts(f"opponent.{opponent}") for opponent in OPPONENTS}
        else:
            from ..puzzles import puzzle_labels

            labels = puzzle_labels(chosen, texts)
        select.previousElementSibling.textContent = texts(f"title.{name}")
        select.replaceChildren(*(make("option", text, value=key) for key, text in labels.items()))
        select.value = chosen

    def _show_keys(self) -> None:
        bindings = self.app.settings.bindings
        by_id("legend").hidden = self._setup.choice == HUMAN  # each has a legend by their board
        for entry in by_id("legend").children:
            actions = [ACTIONS[name] for name in entry.dataset.actions.split()]
            codes = [
                bindings[action][0]
                for action in actions
                if bindings[action] and allowed(action, self._setup.rules)
            ]
            entry.hidden = not codes
            keys = (make("kbd", self.app.key_label(code)) for code in codes)
            entry.lastElementChild.replaceChildren(*keys)

    def _customise(self) -> None:
        from ..dialogs.custom import open_custom_dialog

        open_custom_dialog(self.app)

    def _records(self) -> None:
        from ..dialogs.records import RecordsDialog

        RecordsDialog(self.app).open()

    def _embed(self) -> None:
        from ..dialogs.embed import open_embed_dialog

        open_embed_dialog(self.app)
