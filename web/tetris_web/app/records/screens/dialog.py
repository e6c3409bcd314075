"""Every table of finished games, with their replays."""

from __future__ import annotations

import js

from tetris.replay import MAX_CHARACTERS

from ....binding.dom import DomEvent, Element, closest, make
from ...shell.browser.files import download, file_button
from ...shell.browser.page import Page
from ...ui.screens.dialog import Dialog, confirm
from ...ui.screens.elements import button, icon, medal_mark, select, setting
from ..tables import ORDERS_SHOWN, RecordTables, Row
from .charts import chart, legend

BUTTONS = {"race": "flag", "review": "review", "watch": "play", "delete": "close"}  # and icons


class RecordsDialog(Dialog):
    def __init__(self, page: Page, tables: RecordTables) -> None:
        texts = tables.texts
        super().__init__(texts("records.heading"), texts)
        self._tables, self._texts = tables, texts
        self._names, self._days = tables.names, tables.days
        self._drawn: object = None
        self._table = select("mode", tables.names, tables.table)
        self._view = select(
            "order", {view: texts(f"records.{view}") for view in ORDERS_SHOWN}, tables.view
        )
        self._day = select("day", {}, "")
        reading = make("p", texts("records.reading"), class_="quiet")
        self._list = make("div", reading, class_="records", aria_busy="true", tabindex=-1)
        self._more = button(self.callbacks, texts("records.more"), tables.show_more, hidden="")
        self._clear = button(self.callbacks, texts("records.delete_table"), self._delete, hidden="")
        self._problem = make("p", class_="problem", role="alert")
        opener = file_button(
            self.callbacks, texts("records.open"), MAX_CHARACTERS, self._open_file, self._refuse
        )
        export = button(self.callbacks, texts("records.export"), self._export)
        self.content.append(
            setting(texts("option.mode"), self._table),
            setting(texts("records.order"), self._view),
            setting(texts("records.day"), self._day),
            self._list,
            make("div", self._more, opener, export, self._clear, class_="copy"),
            self._problem,
        )
        self._dates = [
            js.Intl.DateTimeFormat.new(None, **zone).format for zone in ({}, {"timeZone": "UTC"})
        ]
        for control in (self._table, self._view, self._day):
            self.callbacks.on(control, "change", lambda _: self._choose())
        self.callbacks.on(self._list, "click", self._clicked)
        self._day.parentElement.hidden = True
        tables.listeners.append(self._draw)

    def _choose(self) -> None:
        self._list.setAttribute("aria-busy", "true")
        self._tables.choose(
            self._table.value, self._view.value, self._day.value if self._days else None
        )

    def _draw(self) -> None:
        tables, texts = self._tables, self._texts
        if self._names != tables.names:
            self._names = tables.names
            self._table.replaceChildren(*select("", tables.names, "").children)
        if self._days != tables.days:
            self._days = tables.days
            self._day.replaceChildren(*select("", tables.days, "").children)
        self._table.value, self._day.value = tables.table, tables.day or ""
        self._view.value, self._problem.textContent = tables.view, tables.problem
        self._day.parentElement.hidden = not tables.days
        self._more.hidden, self._clear.hidden = not tables.has_more, not tables.rows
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
        headings = ("records.place", result, "board.lines", "records.date", "records.replay")
        head = make("tr", *(make("th", texts(key), class_="label") for key in headings))
        self._list.replaceChildren(make("table", make("thead", head), body := make("tbody")))
        blank = _blank_row()
        body.append(
            *(self._fill(blank.cloneNode(True), *each) for each in enumerate(tables.rows, 1))
        )

    def _fill(self, element: Element, place: int, row: Row) -> Element:
        number, result, note, lines, date, *buttons = element.querySelectorAll("[data-part]")
        number.textContent, result.textContent = place, row.result
        lines.textContent, date.textContent = row.record.lines, self._dates[row.utc](row.date_ms)
        for name, control in zip(BUTTONS, buttons, strict=True):
            control.setAttribute("aria-label", self._texts(f"records.{name}", place=place))
            if name != "delete" and not (
                row.record.has_replay and (name != "race" or self._tables.can_race)
            ):
                control.hidden = True
        if row.note:
            note.textContent = row.note
        if row.medal:
            result.before(medal_mark(row.medal, self._texts))
        return element

    def _clicked(self, event: DomEvent) -> None:
        if pressed := closest(event, "button"):
            row = self._tables.rows[pressed.closest("tr").sectionRowIndex]
            if (part := pressed.dataset.part) == "delete":
                self._delete(row)
            else:
                self.close()
                self._tables.use(row.record, part)

    def _delete(self, row: Row | None = None) -> None:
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
        self._problem.textContent = self._texts(f"file.{why}")


def _blank_row() -> Element:
    def part(tag: str, *children: Element, name: str = "", **attributes: str) -> Element:
        return make(tag, *children, data_part=name, **attributes)

    buttons = (
        part("button", icon(sign), name=name, class_="bare") for name, sign in BUTTONS.items()
    )
    result = make("td", part("b"), part("small", class_="quiet"))
    return make("tr", part("td"), result, part("td"), part("td"), make("td", *buttons))
