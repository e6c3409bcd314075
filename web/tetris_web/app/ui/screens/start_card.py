"""Draws a start card, in the title's markup."""

from __future__ import annotations

import js

from ....binding.controls import ACTIONS
from ....binding.dom import DomEvent, by_id, closest, embedded, make, show_text
from ...shell.browser.page import BrowserPage
from ...shell.browser.states import announce, show_state
from ...shell.page_state import PageState
from ..start_card import StartCard


class StartScreen:
    def __init__(self, page: BrowserPage, scene: StartCard) -> None:
        self._page, self._card = page, scene
        callbacks = page.screen
        callbacks.on(by_id("title"), "click", self._clicked)
        callbacks.on_click("other-game", lambda: scene.start(resume=not scene.resumes))
        callbacks.on_click("linked", scene.open_linked)
        callbacks.on_click("other-modes", self._show_modes)
        if embedded():  # where the lab would take the game's place, with no way back
            by_id("lab-link").target, by_id("lab-link").hidden = "_blank", js.origin == "null"
        for element in by_id("title").querySelectorAll("[data-with-modes]"):
            element.hidden = True  # until the title's own screen shows it
        scene.listeners.append(self.draw)
        self.draw()
        show_state(PageState.READY)

    def _clicked(self, event: DomEvent) -> None:
        if closest(event, "#play, .above") and not closest(event, "#lesson-offer"):
            self._card.confirm()

    def _show_modes(self) -> None:
        self._card.show_modes()
        by_id("modes").querySelector(":checked").focus()

    def draw(self) -> None:
        scene, texts = self._card, self._card.texts
        by_id("title").className = "screen named" if scene.is_card else "screen"
        by_id("subject").textContent = scene.subject
        by_id("mode-description").textContent = scene.description
        by_id("address-problem").textContent = scene.problems
        parts = scene.standing.split(" · ")  # which lines may break between, and not within
        unbroken = (part.replace(" ", "\xa0") if len(parts) > 1 else part for part in parts)
        by_id("standing").textContent = "\xa0· ".join(unbroken)
        by_id("play").textContent = texts("title.resume" if scene.resumes else "title.play")
        by_id("play").disabled = not scene.selected.playable
        show_text(by_id("other-game"), scene.other_game)
        show_text(by_id("linked"), scene.linked)
        by_id("other-modes").hidden = not (scene.is_card and scene.has_other_modes)
        by_id("saves").hidden = not scene.has_saves
        self._draw_legend()
        if scene.announcement:
            announce(scene.announcement)

    def _draw_legend(self) -> None:
        has_keys = False
        for entry in by_id("legend").querySelectorAll("[data-actions]"):
            codes = self._card.keys_for(ACTIONS[name] for name in entry.dataset.actions.split())
            entry.hidden, has_keys = not codes, has_keys or bool(codes)
            keys = (make("kbd", self._page.labels.label(code)) for code in codes)
            entry.querySelector("dd").replaceChildren(*keys)
        by_id("legend").hidden = not has_keys
