"""The title screen."""

from __future__ import annotations

from collections.abc import Callable

import js

from ...binding.callbacks import Callbacks
from ...binding.controls import ACTIONS
from ...binding.dom import DomEvent, Element, by_id, closest, embedded, make
from ..bests import Best
from ..choosers import Chooser
from ..scenes.title import Title
from ..stored.settings import Preferences
from ..texts import Texts
from .shell import announce


class TitleScreen:
    def __init__(
        self,
        callbacks: Callbacks,
        scene: Title,
        preferences: Preferences,
        key_label: Callable[[str], str],
        texts: Texts,
    ) -> None:
        self._scene, self._preferences = scene, preferences
        self._key_label, self._texts = key_label, texts
        self._bests: dict[str, Best] | None = None
        self._choosers: dict[str, Chooser] = {}  # as drawn
        on = callbacks.on
        on(by_id("modes"), "change", lambda event: scene.choose_mode(event.target.value))
        on(by_id("choice"), "change", lambda event: scene.choose(event.target.value))
        on(by_id("first-to"), "change", lambda event: scene.choose_series(event.target.value))
        on(by_id("pace"), "input", lambda event: scene.choose_pace(float(event.target.value)))
        on(by_id("title"), "click", self._clicked)
        callbacks.on_click("other-game", lambda: scene.start(resume=not scene.resumes))
        callbacks.on_click("linked", scene.open_linked)
        callbacks.on_click("usual-game", self._forget_link_options)
        callbacks.on_click("other-modes", self._show_modes)
        callbacks.on_click("calendar", scene.open_calendar)
        callbacks.on_click("lesson", scene.take_lesson)
        callbacks.on_click("no-lesson", self._skip_lesson)
        if embedded():  # where the lab would take the game's place, with no way back
            by_id("lab-link").target, by_id("lab-link").hidden = "_blank", js.origin == "null"
        scene.listeners.append(self._draw)
        self._draw()

    def _clicked(self, event: DomEvent) -> None:
        if closest(event, "#play, .above") and not closest(event, "#lesson-offer"):
            self._scene.confirm()

    def _skip_lesson(self) -> None:
        self._scene.skip_lesson()
        by_id("play").focus()

    def _forget_link_options(self) -> None:
        self._scene.forget_link_options()
        by_id("play").focus()

    def _show_modes(self) -> None:
        self._scene.show_modes()
        by_id("modes").querySelector(":checked").focus()

    def _draw(self) -> None:
        scene, texts, mode = self._scene, self._texts, self._scene.setup.mode
        for choice in by_id("modes").elements:
            choice.checked = choice.value == mode
        if scene.bests != self._bests:
            self._bests = scene.bests
            for choice in by_id("modes").elements:
                self._draw_best(
                    choice.parentElement.lastElementChild, self._bests.get(choice.value, Best())
                )
        by_id("play").textContent = texts("title.resume" if scene.resumes else "title.play")
        other = by_id("other-game")
        other.textContent = label = scene.other_game
        other.hidden = not label
        by_id("link-options").textContent = options = scene.link_options
        by_id("link-options").hidden = by_id("usual-game").hidden = not options
        by_id("play").disabled = not scene.setup.playable
        by_id("title").className = "screen named" if scene.is_card else "screen"
        by_id("subject").textContent = scene.subject
        by_id("other-modes").hidden = not (scene.is_card and scene.has_other_modes)
        by_id("linked").textContent, by_id("linked").hidden = scene.linked, not scene.linked
        by_id("saves").hidden = not scene.has_saves
        by_id("customise").hidden = not scene.offers_rules
        by_id("address-problem").textContent = scene.problems
        by_id("mode-description").textContent = scene.description
        by_id("lesson-offer").hidden = not scene.offers_lesson
        parts = scene.standing.split(" · ")  # which lines may break between, and not within
        unbroken = (part.replace(" ", "\xa0") if len(parts) > 1 else part for part in parts)
        by_id("standing").textContent = "\xa0· ".join(unbroken)
        by_id("calendar").hidden = not scene.setup.is_daily
        self._draw_chooser("choice", scene.chooser)
        self._draw_chooser("first-to", scene.series)
        self._draw_pace(scene.bot_pace)
        self._draw_legend()
        if scene.announcement:
            announce(scene.announcement)

    def _draw_best(self, element: Element, best: Best) -> None:
        element.textContent = best.result
        if best.medal:
            from .elements import medal_mark  # which a newcomer's title does without

            element.prepend(medal_mark(best.medal, self._texts))

    def _draw_pace(self, pace: float | None) -> None:
        slider = by_id("pace")
        slider.parentElement.hidden = pace is None
        if pace:
            slider.value = pace
            slider.nextElementSibling.textContent = self._texts.number(pace, 1)

    def _draw_chooser(self, element_id: str, chooser: Chooser | None) -> None:
        select = by_id(element_id)
        select.parentElement.hidden = chooser is None
        if chooser and chooser != self._choosers.get(
            element_id
        ):  # or a list that is open would close
            self._choosers[element_id] = chooser
            select.previousElementSibling.textContent = chooser.label
            options = (make("option", text, value=key) for key, text in chooser.options.items())
            select.replaceChildren(*options)
            select.value = chooser.chosen

    def _draw_legend(self) -> None:
        bindings = self._preferences.now.bindings
        by_id("legend").hidden = not self._scene.has_legend
        for entry in by_id("legend").querySelectorAll("[data-actions]"):
            actions = [ACTIONS[name] for name in entry.dataset.actions.split()]
            codes = self._scene.keys_for(actions, bindings)
            entry.hidden = not codes
            keys = (make("kbd", self._key_label(code)) for code in codes)
            entry.lastElementChild.replaceChildren(*keys)
