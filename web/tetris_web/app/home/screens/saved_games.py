"""Draws the list of unfinished games."""

from __future__ import annotations

import js

from ....binding.callbacks import Callbacks
from ....binding.dom import Element, make
from ...shell.browser.page import Page
from ...storage.saves import Save
from ...ui.screens.dialog import Dialog, confirm
from ...ui.screens.elements import button, icon
from ..saved_games import SavedGames


class SavedGamesDialog(Dialog):
    def __init__(self, page: Page, view: SavedGames) -> None:
        super().__init__(view.texts("saves.heading"), view.texts)
        self._view, self._rows = view, Callbacks()
        self._drawn: list[Save] | None = None
        self._list, self._problem = make("div"), make("p", class_="problem", role="alert")
        self.content.append(self._list, self._problem)
        self.callbacks.at_close(self._rows.close)
        view.listeners.append(self._draw)

    def _draw(self) -> None:
        self._problem.textContent = self._view.problem
        if (saves := self._view.saves) == self._drawn:
            return
        self._drawn, had_focus = saves, self._list.contains(js.document.activeElement)
        self._rows.close()
        rows = [self._row(save) for save in saves]
        none = make("p", self._view.texts("saves.none"), class_="quiet")
        self._list.replaceChildren(make("ul", *rows, class_="saves") if rows else none)
        if had_focus:
            self.element.querySelector("button").focus()

    def _row(self, save: Save) -> Element:
        view, texts = self._view, self._view.texts
        name, facts = view.name(save), view.facts(save)
        if save.date_ms:
            date = js.Date.new(save.date_ms)
            facts.append(date.toLocaleString(None, dateStyle="short", timeStyle="short"))

        def resume() -> None:
            self.close()
            view.resume(save)

        def ask() -> None:
            confirm(view.question(save), texts, lambda: view.delete(save))

        label = texts("saves.delete", name=name)
        return make(
            "li",
            make("p", make("b", name), make("small", " · ".join(facts), class_="quiet")),
            button(self._rows, texts("saves.resume"), resume),
            button(self._rows, icon("close"), ask, class_="bare", aria_label=label),
        )
