"""The list of every unfinished game, to continue or delete."""

from __future__ import annotations

from collections.abc import Callable

import js

from ...binding.callbacks import Callbacks
from ...binding.dom import Element, make
from ..library import Library
from ..screens.elements import button, icon
from ..site_data import Site
from ..stored.saves import Save
from ..table_names import name_of
from .dialog import Dialog, confirm


class SavesDialog(Dialog):
    def __init__(
        self,
        site: Site,
        library: Library,
        restore: Callable[[Save], None],
        changed: Callable[[], None],
    ) -> None:
        super().__init__(site.texts("saves.heading"), site.texts)
        self._site, self._library, self._restore, self._changed = site, library, restore, changed
        self._rows = Callbacks()
        self.callbacks.at_close(self._rows.close)
        self._draw()

    def _draw(self) -> None:
        self._rows.close()
        rows = [self._row(save) for save in self._library.saves.all()]
        none = make("p", self._site.texts("saves.none"), class_="quiet")
        self.content.replaceChildren(make("ul", *rows, class_="saves") if rows else none)

    def _row(self, save: Save) -> Element:
        texts, name = self._site.texts, name_of(save.slot, save.mode, save.rules, self._site)
        facts = [texts("saves.played", time=texts.clock(save.time_ms))]
        if save.seed_chosen:
            facts.append(texts("records.seed", seed=save.seed))
        if save.date_ms:
            date = js.Date.new(save.date_ms)
            facts.append(date.toLocaleString(None, dateStyle="short", timeStyle="short"))

        def resume() -> None:
            self.close()
            self._restore(save)

        def delete() -> None:
            self._library.run(self._library.saves.remove(save))
            self._draw()
            self._changed()
            self.element.querySelector("button").focus()  # as the one that was pressed has gone

        def ask() -> None:
            confirm(texts("saves.confirm", name=name), texts, delete)

        label = texts("saves.delete", name=name)
        return make(
            "li",
            make("p", make("b", name), make("small", " · ".join(facts), class_="quiet")),
            button(self._rows, texts("saves.resume"), resume),
            button(self._rows, icon("close"), ask, class_="bare", aria_label=label),
        )
