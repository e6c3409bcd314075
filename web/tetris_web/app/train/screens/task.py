"""Draws a puzzle or free play: one board, under its task and a few buttons."""

from __future__ import annotations

from ....binding.callbacks import Callbacks
from ....binding.dom import Element, make
from ...shell.browser.page import Page
from ...ui.screens.elements import button
from ...ui.screens.game import GameScreen
from ...ui.screens.seats import seat_under
from ..positions import PracticeScene, PuzzleScene, task_of


class TaskScreen(GameScreen):
    def __init__(self, page: Page, scene: PuzzleScene | PracticeScene) -> None:
        self._game = scene
        super().__init__(page, scene)

    @property
    def stats(self) -> list[str]:
        return ["lines"]

    @property
    def layout(self) -> object:
        return self._game

    def seats(self, callbacks: Callbacks) -> list[Element]:
        scene = self._game
        buttons = (button(callbacks, label, action) for label, action in scene.buttons.items())
        idea = [make("small", scene.idea, class_="quiet")] if scene.idea else []
        task = make("p", task_of(scene.kind.rules, scene.texts))
        bar = make("div", task, *idea, make("div", *buttons, class_="choices"), class_="task")
        return [seat_under(callbacks, bar)]
