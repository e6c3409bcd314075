"""The list of every unfinished game, to continue or delete."""

from __future__ import annotations

from collections.abc import Callable

import js

from ...binding.callbacks import Callbacks
from ...binding.dom import Element, make
from .. import attempts
from ..library import Library
from ..screens.elements import button, icon
from ..site_data import Site
from ..stored.changes import Topic
from ..stored.saves import Save, Status
from ..table_names import name_of
from .dialog import Dialog, confirm


class SavesDialog(Dialog):
    def __init__(self, site: Site, library: Library, restore: Callable[[Save], None]) -> None:
        super().__init__(site.texts("saves.heading"), site.texts)
        self._site, self._library, self._restore = site, library, restore
        self._rows, self._drawn = Callbacks(), list[Save]()
        self._list = make("div", make("p", site.texts("saves.none"), class_="quiet"))
        self._problem = make("p", class_="problem", role="alert")
        self.content.append(self._list, self._problem)
        library.changes.follow(self._draw, Topic.SAVES)
        self.callbacks.at_close(lambda: library.changes.unfollow(self._draw))
        self.callbacks.at_close(self._rows.close)
        self._draw()

    def _draw(self) -> None:
        saves = [save._replace(replays=()) for save in self._library.saves.listed()]
        if saves == self._drawn:
            return
        self._drawn, had_focus = saves, self._list.contains(js.document.activeElement)
        self._rows.close()
        rows = [self._row(save) for save in saves]
        none = make("p", self._site.texts("saves.none"), class_="quiet")
        self._list.replaceChildren(make("ul", *rows, class_="saves") if rows else none)
        if had_focus:
            self.element.querySelector("button").focus()

    def _row(self, save: Save) -> Element:
        texts, name = self._site.texts, name_of(save.slot, save.mode, save.rules, self._site)
        facts = [texts("saves.played", time=texts.clock(save.time_ms))]
        if save.status is not Status.OPEN:
            facts.append(texts("saves.restarted"))
        if save.seed_chosen:
            facts.append(texts("records.seed", seed=save.seed))
        if save.date_ms:
            date = js.Date.new(save.date_ms)
            facts.append(date.toLocaleString(None, dateStyle="short", timeStyle="short"))

        def resume() -> None:
            self.close()
            self._restore(save)

        def delete() -> None:
            self._problem.textContent = ""
            self._library.run(self._library.delete(save), failed)

        def failed() -> None:
            self._problem.textContent = texts("storage.not_deleted")

        def ask() -> None:
            key = "saves.confirm_first" if attempts.is_open(save, self._site) else "saves.confirm"
            confirm(texts(key, name=name), texts, delete)

        label = texts("saves.delete", name=name)
        return make(
            "li",
            make("p", make("b", name), make("small", " · ".join(facts), class_="quiet")),
            button(self._rows, texts("saves.resume"), resume),
            button(self._rows, icon("close"), ask, class_="bare", aria_label=label),
        )
