"""Every table of finished games, with their replays."""

from __future__ import annotations

from collections.abc import Callable

import js

from tetris.replay import MAX_CHARACTERS

from ...binding.dom import DomEvent, Element, closest, make
from ..browser.files import file_button
from ..choices import Choices
from ..library import Library
from ..record_tables import RecordTables, Row
from ..screens.elements import button, icon, select, setting
from .dialog import Dialog, confirm


class RecordsDialog(Dialog):
    def __init__(self, choices: Choices, library: Library, watch: Callable[..., None]) -> None:
        self._texts = texts = choices.site.texts
        super().__init__(texts("records.heading"), texts)
        self._tables = tables = RecordTables(choices, library, self._draw)
        self._open_replay, self._names = watch, tables.names
        self._table = select("mode", tables.names, tables.table)
        orders = {order: texts(f"records.{order}") for order in ("best", "latest")}
        self._order = select("order", orders, tables.order)
        self._list = make("div", class_="records", aria_busy="true", tabindex=-1)
        self._more = button(self.callbacks, texts("records.more"), tables.show_more, hidden="")
        self._clear = button(self.callbacks, texts("records.delete_table"), self._delete, hidden="")
        self._problem = make("p", class_="problem", role="alert")
        opener = file_button(
            self.callbacks, texts("records.open"), MAX_CHARACTERS, self._watch, self._refuse
        )
        self.content.append(
            setting(texts("option.mode"), self._table),
            setting(texts("records.order"), self._order),
            self._list,
            make("div", self._more, opener, self._clear, class_="copy"),
            self._problem,
        )
        self._dates = [
            js.Intl.DateTimeFormat.new(None, **zone).format for zone in ({}, {"timeZone": "UTC"})
        ]
        for control in (self._table, self._order):
            self.callbacks.on(control, "change", lambda _: self._choose())
        self.callbacks.on(self._list, "click", self._clicked)
        tables.open()

    def _choose(self) -> None:
        self._list.setAttribute("aria-busy", "true")
        self._tables.choose(self._table.value, self._order.value)

    def _draw(self) -> None:
        tables, texts = self._tables, self._texts
        if self._names != tables.names:
            self._names = tables.names
            self._table.replaceChildren(*select("", tables.names, "").children)
        self._table.value = tables.table
        self._more.hidden, self._clear.hidden = not tables.has_more, not tables.rows
        self._list.removeAttribute("aria-busy")
        if not tables.rows:
            self._list.replaceChildren(make("p", texts("records.none"), class_="quiet"))
            return
        result = "board.time" if tables.rows[0].line.race else "board.score"
        headings = ("records.place", result, "board.lines", "records.date", "records.replay")
        head = make("tr", *(make("th", texts(key), class_="label") for key in headings))
        self._list.replaceChildren(make("table", make("thead", head), body := make("tbody")))
        blank = _blank_row()
        body.append(
            *(self._fill(blank.cloneNode(True), *each) for each in enumerate(tables.rows, 1))
        )

    def _fill(self, element: Element, place: int, row: Row) -> Element:
        number, result, note, lines, date, review, watch, delete = element.querySelectorAll(
            "[data-part]"
        )
        number.textContent, result.textContent, lines.textContent = (
            place,
            row.result,
            row.line.lines,
        )
        date.textContent = self._dates[row.utc](row.date_ms)
        review.setAttribute("aria-label", self._texts("records.review", place=place))
        watch.setAttribute("aria-label", self._texts("records.watch", place=place))
        delete.setAttribute("aria-label", self._texts("records.delete", place=place))
        if row.note:
            note.textContent = row.note
        if not row.line.has_replay:
            review.hidden = watch.hidden = True
        return element

    def _clicked(self, event: DomEvent) -> None:
        if pressed := closest(event, "button"):
            row = self._tables.rows[pressed.closest("tr").sectionRowIndex]
            if (part := pressed.dataset.part) == "delete":
                self._delete(row)
            else:
                self._tables.watch(row.line, lambda text: self._watch(text, part == "review"))

    def _delete(self, row: Row | None = None) -> None:
        name = self._tables.names[self._tables.table]
        key = "records.confirm_game" if row else "records.confirm_table"
        question = self._texts(key, name=name, result=row and row.result)

        def delete() -> None:
            self._list.focus()  # as the button may go
            self._tables.delete(row.line if row else None)

        confirm(question, self._texts, delete)

    def _watch(self, text: str, review: bool = False) -> None:
        self.close()
        self._open_replay(text, review=review)

    def _refuse(self, why: str) -> None:
        self._problem.textContent = self._texts(f"file.{why}")


def _blank_row() -> Element:
    def part(tag: str, *children: Element, name: str = "", **attributes: str) -> Element:
        return make(tag, *children, data_part=name, **attributes)

    review = part("button", icon("review"), name="review", class_="bare")
    watch = part("button", icon("play"), name="watch", class_="bare")
    delete = part("button", icon("close"), name="delete", class_="bare")
    result = make("td", part("b"), part("small", class_="quiet"))
    return make("tr", part("td"), result, part("td"), part("td"), make("td", review, watch, delete))
