"""Draws the list of unfinished games."""

from __future__ import annotations

import js

from ....binding.callbacks import Callbacks
from ...shell.browser.page import BrowserPage
from ...storage.saves import Save
from ...ui.screens.dialog import Dialog, confirm
from ...ui.screens.miniature import miniature
from ...ui.screens.parts import Parts
from ..saved_games import SavedGames


class SavedGamesDialog(Dialog):
    def __init__(self, page: BrowserPage, view: SavedGames) -> None:
        super().__init__("saved-games-dialog", view.texts("saves.heading"))
        self._view, self._rows = view, Callbacks()
        self._drawn: list[Save] | None = None
        self._unpictured: list[tuple[Save, Parts]] = []
        self._list = self.parts["list"]
        self.callbacks.at_close(self._rows.close)
        view.listeners.append(self._draw)

    def _draw(self) -> None:
        view = self._view
        self.parts.write(problem=view.problem)
        if (saves := view.saves) != self._drawn:
            self._drawn, had_focus = saves, self._list.contains(js.document.activeElement)
            self._rows.close()
            self._unpictured = [(save, self._row(save)) for save in saves]
            self._list.replaceChildren(*(row["root"] for _, row in self._unpictured))
            self._list.hidden, self.parts["none"].hidden = not saves, bool(saves)
            if had_focus:
                self.close_button.focus()
        for save, row in self._unpictured:
            row.write(stats=view.stats(save))
            if game := view.game(save):
                picture = miniature(game.board, game.rules, view.app.site, rows=game.rules.width)
                row["picture"].replaceWith(picture)
        self._unpictured = [(save, row) for save, row in self._unpictured if not view.game(save)]

    def _row(self, save: Save) -> Parts:
        view, texts = self._view, self._view.texts
        name, facts = view.name(save), view.facts(save)
        if save.date_ms:
            date = js.Date.new(save.date_ms)
            facts.append(date.toLocaleString(None, dateStyle="short", timeStyle="short"))

        def ask() -> None:
            confirm(view.question(save), texts, lambda: view.delete(save))

        row = Parts("saved-game", name=name, facts=" · ".join(facts))
        row["delete"].setAttribute("aria-label", texts("saves.delete", name=name))
        row.on_click(self._rows, resume=self.closing(lambda: view.resume(save)), delete=ask)
        return row
