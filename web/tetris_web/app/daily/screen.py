"""Draws the Daily's calendar."""

from __future__ import annotations

from datetime import date

import js

from ...binding.dom import DomEvent, Element, closest, make
from ..modes.days import start_ms
from ..shell.browser.page import BrowserPage
from ..ui.screens.dialog import Dialog
from ..ui.screens.elements import medal_mark
from .calendar import Calendar
from .days import ONE_DAY, Day


class CalendarDialog(Dialog):
    def __init__(self, page: BrowserPage, calendar: Calendar) -> None:
        texts = calendar.texts
        super().__init__("calendar-dialog", texts("title.calendar"))
        self._calendar, self._texts, parts = calendar, texts, self.parts
        self._buttons: dict[date, Element] = {}  # of the month on show
        midnight = js.Date.new(start_ms(calendar.today + ONE_DAY))
        time = midnight.toLocaleTimeString(texts("language.code"), timeStyle="short")
        parts.write(about=texts("daily.about", time=time))
        parts.on_click(self.callbacks, earlier=lambda: self._turn(-1), later=lambda: self._turn(1))
        parts.on_click(self.callbacks, play=self.closing(calendar.play), share=calendar.share)
        self.callbacks.on(parts["days"], "click", self._clicked)
        calendar.listeners.append(self._draw)

    def _turn(self, step: int) -> None:
        if day := self._calendar.next_to_month(step):
            self._calendar.choose(day)

    def _clicked(self, event: DomEvent) -> None:
        if pressed := closest(event, "button"):
            self._calendar.choose(date.fromisoformat(pressed.value))

    def _draw(self) -> None:
        calendar, texts, parts = self._calendar, self._texts, self.parts
        parts.write(problem=texts("records.unread") if calendar.has_failed else "")
        parts["days"].removeAttribute("aria-busy")
        parts["shown"].hidden = calendar.has_failed
        month, chosen = calendar.month, calendar.day(calendar.chosen)
        if month[0] not in self._buttons:
            parts.write(month=texts("daily.month", month=texts.month(month[0]), year=month[0].year))
            weekdays = (
                make("span", d, aria_hidden="true") for d in texts("daily.weekdays").split()
            )
            self._buttons = {day: make("button", value=day.isoformat()) for day in month}
            self._buttons[month[0]].style.gridColumnStart = month[0].isoweekday()
            parts["days"].replaceChildren(*weekdays, *self._buttons.values())
        for day, element in self._buttons.items():
            self._fill(element, calendar.day(day))
        parts["earlier"].setAttribute("aria-disabled", not calendar.next_to_month(-1))
        parts["later"].setAttribute("aria-disabled", not calendar.next_to_month(1))
        streak = [texts("daily.streak", count=chosen.streak)] if chosen.streak else []
        par = [texts("daily.par", par=texts.number(chosen.par))] if chosen.par else []
        parts.write(
            day=chosen._replace(streak=0, par=None).summary(texts),
            result=" · ".join([self._result_of(chosen), *par, *streak]),
            play=texts("daily.practise" if chosen.first else "title.play"),
        )
        parts["share"].hidden = not chosen.first

    def _fill(self, element: Element, day: Day) -> None:
        calendar, texts = self._calendar, self._texts
        mark = medal_mark(day.medal, texts) if day.medal else make("i", "✓" if day.first else "")
        element.replaceChildren(str(day.date.day), mark)
        element.disabled = not calendar.can_choose(day.date)
        element.setAttribute("aria-label", f"{texts.day(day.date)}: {self._result_of(day)}")
        element.setAttribute("aria-pressed", day.date == calendar.chosen)
        element.setAttribute("aria-current", "date" if day.date == calendar.today else "false")

    def _result_of(self, day: Day) -> str:
        texts = self._texts
        if not day.first:
            return texts("daily.unplayed")
        score = texts("daily.points", score=texts.number(day.first.score))
        return f"{score} · {texts(f'medal.{day.medal}')}" if day.medal else score
