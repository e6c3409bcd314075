"""Draws every table of finished games, with their replays."""

from __future__ import annotations

import js

from tetris.replay import MAX_CHARACTERS

from ....binding.dom import DomEvent, Element, closest, make
from ...shell.browser.files import download, open_file_on_click
from ...shell.browser.page import BrowserPage
from ...ui.screens.dialog import Dialog, confirm
from ...ui.screens.elements import medal_mark, set_options
from ...ui.screens.parts import Parts
from ..tables import ORDERS_SHOWN, RecordRow, RecordTables
from .charts import chart, legend


class RecordsDialog(Dialog):
    def __init__(self, page: BrowserPage, tables: RecordTables) -> None:
        texts = tables.texts
        super().__init__("records-dialog", texts("records.heading"))
        self._tables, self._texts, parts = tables, texts, self.parts
        self._names, self._days = tables.names, tables.days
        self._drawn: object = None
        self._table, self._view, self._day = parts["table"], parts["view"], parts["day"]
        self._list = parts["list"]
        set_options(self._table, tables.names, tables.table)
        set_options(self._view, {v: texts(f"records.{v}") for v in ORDERS_SHOWN}, tables.view)
        parts.on_click(
            self.callbacks, more=tables.show_more, export=self._export, clear=self._delete
        )
        open_file_on_click(
            self.callbacks, parts["open"], MAX_CHARACTERS, self._open_file, self._refuse
        )
        self._dates = [
            js.Intl.DateTimeFormat.new(None, **zone).format for zone in ({}, {"timeZone": "UTC"})
        ]
        for control in (self._table, self._view, self._day):
            self.callbacks.on(control, "change", lambda _: self._choose())
        self.callbacks.on(self._list, "click", self._clicked)
        tables.listeners.append(self._draw)

    def _choose(self) -> None:
        self._list.setAttribute("aria-busy", "true")
        self._tables.choose(
            self._table.value, self._view.value, self._day.value if self._days else None
        )

    def _draw(self) -> None:
        tables, texts, parts = self._tables, self._texts, self.parts
        if self._names != tables.names:
            self._names = tables.names
            set_options(self._table, tables.names)
        if self._days != tables.days:
            self._days = tables.days
            set_options(self._day, tables.days)
        self._table.value, self._day.value = tables.table, tables.day or ""
        self._view.value, parts["problem"].textContent = tables.view, tables.problem
        parts["days"].hidden = not tables.days
        parts["more"].hidden, parts["clear"].hidden = not tables.has_more, not tables.rows
        self._list.removeAttribute("aria-busy")
        if self._drawn == (shown := (tables.rows, tables.why_empty)) and tables.rows:
            return  # and the focus stays where it is
        self._drawn = shown
        if tables.view == "progress" and tables.trends:
            charts = (chart(trend, self._dates[0], texts) for trend in tables.trends)
            self._list.replaceChildren(*charts, legend(texts))
            return
        if not tables.rows:
            self._list.replaceChildren(make("p", tables.why_empty, class_="quiet"))
            return
        result = "board.time" if tables.rows[0].record.race else "board.score"
        table = Parts("records-table", result=texts(result))
        table["rows"].append(*(self._row(*each) for each in enumerate(tables.rows, 1)))
        self._list.replaceChildren(table.content)

    def _row(self, place: int, row: RecordRow) -> Element:
        parts = Parts("records-row", place=str(place), result=row.result, note=row.note)
        parts.write(lines=str(row.record.lines), date=self._dates[row.utc](row.date_ms))
        parts["root"].dataset.place = place
        has_replay = row.record.has_replay
        offered = {"race": has_replay and self._tables.can_race, "delete": True}
        for name in ("race", "review", "watch", "delete"):
            parts[name].setAttribute("aria-label", self._texts(f"records.{name}", place=place))
            parts[name].hidden = not offered.get(name, has_replay)
        if row.medal:
            parts["result"].before(medal_mark(row.medal, self._texts))
        return parts.content

    def _clicked(self, event: DomEvent) -> None:
        if pressed := closest(event, "button"):
            row = self._tables.rows[int(pressed.closest("[data-place]").dataset.place) - 1]
            if (part := pressed.dataset.part) == "delete":
                self._delete(row)
            else:
                self.close()
                self._tables.use(row.record, part)

    def _delete(self, row: RecordRow | None = None) -> None:
        name = self._tables.names[self._tables.table]
        key = "records.confirm_game" if row else "records.confirm_table"
        question = self._texts(key, name=name, result=row and row.result)

        def delete() -> None:
            self._list.focus()  # as the button may go
            self._tables.delete(row.record if row else None)

        confirm(question, self._texts, delete)

    def _open_file(self, text: str) -> None:
        self.close()
        self._tables.open_file(text)

    def _export(self) -> None:
        self._tables.export(lambda text: download("fourfold-history.csv", text))

    def _refuse(self, why: str) -> None:
        self.parts.write(problem=self._texts(f"file.{why}"))
