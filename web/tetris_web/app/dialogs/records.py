"""Each mode's top ten, with their replays."""

from __future__ import annotations

from collections.abc import Callable

import js

from tetris.replay import MAX_CHARACTERS

from ...binding.dom import DomEvent, Element, closest, make
from ..browser.files import file_button
from ..choices import Choices
from ..record_tables import RecordTable, result_of, tables_of
from ..screens.elements import icon, select, setting
from ..stored.records import Record, Records
from .dialog import Dialog


class RecordsDialog(Dialog):
    def __init__(self, choices: Choices, records: Records, watch: Callable[[str], None]) -> None:
        texts, modes = choices.site.texts, choices.site.modes
        super().__init__(texts("records.heading"), texts)
        self._choices, self._records, self._open_replay, self._texts = (
            choices,
            records,
            watch,
            texts,
        )
        names = {name: texts(f"mode.{name}.name") for name, mode in modes.items() if mode.ranked}
        chosen = choices.mode if choices.mode in names else next(iter(names), "")
        self._mode = select("mode", names, chosen)
        self._list = make("div")
        self._replays: list[str] = []  # by the value of each one's button
        self._problem = make("p", class_="problem", role="alert")
        opener = file_button(
            self.callbacks, texts("records.open"), MAX_CHARACTERS, self._watch, self._refuse
        )
        mode = setting(texts("option.mode"), self._mode)
        self.content.append(mode, self._list, opener, self._problem)
        self.callbacks.on(self._mode, "change", lambda _: self._show())
        self.callbacks.on(self._list, "click", self._clicked)
        self._show()

    def _show(self) -> None:
        tables = tables_of(self._choices.setup(self._mode.value), self._records, self._texts)
        self._replays.clear()
        none = make("p", self._texts("records.none"), class_="quiet")
        self._list.replaceChildren(*(map(self._table, tables) if tables else [none]))

    def _table(self, table: RecordTable) -> Element:
        caption = [make("caption", table.caption, class_="label")] if table.caption else []
        head = make(
            "tr", *(make("th", text, class_="label") for text in table.headings(self._texts))
        )
        rows = (self._row(place, record) for place, record in enumerate(table.records, 1))
        return make("table", *caption, make("thead", head), make("tbody", *rows))

    def _row(self, place: int, record: Record) -> Element:
        date = js.Date.new(record.date_ms).toLocaleDateString(js.navigator.language)
        label, number = self._texts("records.watch", place=place), len(self._replays)
        self._replays.append(record.replay)
        watch = make("button", icon("play"), value=number, class_="bare", aria_label=label)
        result = make("b", result_of(record, self._texts))
        cells = (str(place), result, str(record.lines), date, watch)
        return make("tr", *(make("td", cell) for cell in cells))

    def _clicked(self, event: DomEvent) -> None:
        if button := closest(event, "button"):
            self._watch(self._replays[int(button.value)])

    def _watch(self, text: str) -> None:
        self.close()
        self._open_replay(text)

    def _refuse(self, why: str) -> None:
        self._problem.textContent = self._texts(f"file.{why}")
