"""Each mode's top ten, with their replays."""

from __future__ import annotations

import js

from tetris.replay import MAX_CHARACTERS

from ..app import App
from ..browser.dom import DomEvent, Element, closest, icon, make
from ..browser.files import file_button
from ..modes import PUZZLE
from ..stored.records import Record
from .dialog import Dialog
from .forms import select, setting


class RecordsDialog(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app.texts("records.heading"), app.texts)
        self._app, self._texts = app, app.texts
        names = {mode: app.texts(f"mode.{mode}.name") for mode in app.site.modes if mode != PUZZLE}
        self._mode = select("mode", names, app.mode if app.mode in names else next(iter(names), ""))
        self._list = make("div")
        self._records: list[Record] = []
        self._problem = make("p", class_="problem", role="alert")
        opener = file_button(
            self.callbacks, app.texts("records.open"), MAX_CHARACTERS, self._watch, self._refuse
        )
        mode = setting(app.texts("option.mode"), self._mode)
        self.content.append(mode, self._list, opener, self._problem)
        self.callbacks.on(self._mode, "change", lambda _: self._show())
        self.callbacks.on(self._list, "click", self._clicked)
        self._show()

    def _show(self) -> None:
        texts = self._texts
        self._records = self._app.records.top(self._app.setup(self._mode.value).table or "none")
        if not self._records:
            self._list.replaceChildren(make("p", texts("records.none"), class_="quiet"))
            return
        result = "board.time" if self._records[0].race else "board.score"
        headings = ("records.place", result, "board.lines", "records.date", "records.replay")
        head = make("tr", *(make("th", texts(key), class_="label") for key in headings))
        rows = (self._row(place, record) for place, record in enumerate(self._records, 1))
        self._list.replaceChildren(make("table", make("thead", head), make("tbody", *rows)))

    def _row(self, place: int, record: Record) -> Element:
        texts = self._texts
        result = texts.clock(record.time_ms, 3) if record.race else texts.number(record.score)
        date = js.Date.new(record.date_ms).toLocaleDateString(js.navigator.language)
        label = texts("records.watch", place=place)
        watch = make("button", icon("play"), value=place, class_="bare", aria_label=label)
        cells = (str(place), make("b", result), str(record.lines), date, watch)
        return make("tr", *(make("td", cell) for cell in cells))

    def _clicked(self, event: DomEvent) -> None:
        if button := closest(event, "button"):
            self._watch(self._records[int(button.value) - 1].replay)

    def _watch(self, text: str) -> None:
        self.close()
        self._app.watch(text)

    def _refuse(self, why: str) -> None:
        self._problem.textContent = self._texts(f"file.{why}")
