"""Draws what the title adds to a start card: the modes, their bests and their options."""

from __future__ import annotations

from collections.abc import Callable

from ....binding.dom import Element, by_id, make, show_text
from ...shell.browser.page import BrowserPage
from ...ui.screens.start_card import StartScreen
from ..bests import Best
from ..choosers import Chooser
from ..scene import Home


class HomeScreen(StartScreen):
    def __init__(self, page: BrowserPage, scene: Home) -> None:
        self._scene, callbacks = scene, page.screen
        self._bests: dict[str, Best] | None = None
        self._choosers: dict[str, Chooser] = {}  # as drawn
        on = callbacks.on
        on(by_id("modes"), "change", lambda event: scene.choose_mode(event.target.value))
        on(by_id("choice"), "change", lambda event: scene.choose(event.target.value))
        on(by_id("first-to"), "change", lambda event: scene.choose_series(event.target.value))
        on(by_id("pace"), "input", lambda event: scene.choose_pace(float(event.target.value)))
        callbacks.on_click("usual-game", _then_focus_play(scene.forget_link_options))
        callbacks.on_click("no-lesson", _then_focus_play(scene.skip_lesson))
        callbacks.on_click("lesson", scene.take_lesson)
        callbacks.on_click("calendar", scene.open_calendar)
        callbacks.on_click("customise", scene.open_rules)
        super().__init__(page, scene)

    def draw(self) -> None:
        super().draw()
        scene = self._scene
        for choice in by_id("modes").elements:
            choice.checked = choice.value == scene.kind.mode
        if scene.bests != self._bests:
            self._bests = scene.bests
            for choice in by_id("modes").elements:
                best = self._bests.get(choice.value, Best())
                self._draw_best(choice.closest("label").querySelector("small"), best)
        show_text(by_id("link-options"), scene.link_options)
        by_id("usual-game").hidden = not scene.link_options
        by_id("customise").hidden = not scene.offers_rules
        by_id("lesson-offer").hidden = not scene.offers_lesson
        by_id("calendar").hidden = not scene.offers_calendar
        self._draw_chooser("choice", scene.chooser)
        self._draw_chooser("first-to", scene.series)
        by_id("pace").closest("label").hidden = (pace := scene.bot_pace) is None
        if pace:
            by_id("pace").value, by_id("pace-value").textContent = pace, scene.texts.number(pace, 1)

    def _draw_best(self, element: Element, best: Best) -> None:
        element.textContent = best.result
        if best.medal:
            from ...ui.screens.elements import medal_mark

            element.prepend(medal_mark(best.medal, self._scene.texts))

    def _draw_chooser(self, element_id: str, chooser: Chooser | None) -> None:
        select = by_id(element_id)
        select.closest("label").hidden = chooser is None
        if chooser and chooser != self._choosers.get(element_id):  # or an open list would close
            self._choosers[element_id] = chooser
            by_id(f"{element_id}-label").textContent = chooser.label
            options = (make("option", text, value=key) for key, text in chooser.options.items())
            select.replaceChildren(*options)
            select.value = chooser.chosen


def _then_focus_play(action: Callable[[], None]) -> Callable[[], None]:
    """Wrap the action of a button that goes when it is pressed."""

    def press() -> None:
        action()
        by_id("play").focus()

    return press
