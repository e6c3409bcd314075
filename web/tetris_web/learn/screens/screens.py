"""Puts up the screen for each scene of `learn`, on the game's own screens."""

from __future__ import annotations

from ...app.browser.look import Look
from ...app.scenes.scene import Screen
from ...app.screens.screens import Screens
from ...app.screens.seats import seat_under
from ...app.screens.shell import show_backdrop, show_screen
from ...app.site_data import Site
from ...binding.dom import by_id, closest, make
from ...binding.touch_buttons import keep_from_browser
from ..editor import Editor
from ..exercise import Exercise
from ..review import Reviewing
from .editor import EditorScreen
from .exercise import TaskBar
from .keys import KeyChips
from .review import ReviewScreen


class LearningScreens:
    def __init__(self, screens: Screens, site: Site, look: Look, chips: KeyChips) -> None:
        self._screens, self._site, self._look, self._chips = screens, site, look, chips
        self._bar = make("div", class_="task exercise")

    def notify(self, text: str) -> None:
        self._screens.notify(text)

    def exercise(self, scene: Exercise) -> None:
        screens = self._screens
        self._bar.replaceChildren()
        screens.game(scene, lambda: [seat_under(screens.stage, self._bar)], [], alike=Exercise)
        TaskBar(screens.callbacks, scene, self._bar, screens.views[0], self._chips)

    def review(self, scene: Reviewing) -> None:
        self._screens.viewer(scene)
        ReviewScreen(self._screens.callbacks, scene, self._look, self._chips, self._site.texts)

    def editor(self, scene: Editor) -> None:
        self._screens.clear()
        by_id("mode-name").textContent = self._site.texts("editor.name")
        show_backdrop(1)
        show_screen(Screen.EDITING)
        callbacks = self._screens.callbacks
        EditorScreen(callbacks, scene, self._look, self._site, self.notify)
        position = scene.position

        def outdate_notice() -> None:
            nonlocal position
            if position != scene.position:
                position = scene.position
                self._screens.notices.withdraw()

        scene.listeners.append(outdate_notice)
        keep_from_browser(callbacks, by_id("stage"), lambda event: closest(event, ".well"))
