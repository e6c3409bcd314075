"""The Daily's calendar."""

from __future__ import annotations

from datetime import date

import js

from ...binding.dom import DomEvent, Element, closest, make
from ..modes.days import start_ms
from ..shell.browser.page import Page
from ..ui.screens.dialog import Dialog
from ..ui.screens.elements import button, icon, medal_mark
from .calendar import Calendar
from .days import ONE_DAY, Day


class CalendarDialog(Dialog):
    def __init__(self, page: Page, calendar: Calendar) -> None:
        texts = calendar.texts
        super().__init__(texts("title.calendar"), texts)
        self._calendar, self._texts = calendar, texts
        self._steps = {
            step: button(
                self.callbacks,
                icon(side),
                lambda step=step: self._turn(step),  # type: ignore[misc]
                class_="bare",
                aria_label=texts(f"daily.{side}"),
            )
            for step, side in ((-1, "left"), (1, "right"))
        }
        self._month = make("h3", aria_live="polite")
        self._days = make("div", class_="calendar", aria_busy="true")
        self._about, self._result = make("p", class_="words"), make("p")
        self._play = button(self.callbacks, "", self._start, class_="primary")
        self._share = button(self.callbacks, texts("result.share"), calendar.share)
        midnight = js.Date.new(start_ms(calendar.today + ONE_DAY))
        time = midnight.toLocaleTimeString(texts("language.code"), timeStyle="short")
        self._problem = make("p", class_="problem", role="alert")
        self._shown = make(
            "div",
            make("div", self._steps[-1], self._month, self._steps[1], class_="month"),
            self._days,
            make("div", self._about, self._result, role="status"),
            make("div", self._play, self._share, class_="copy"),
            make("p", texts("daily.about", time=time), class_="quiet small"),
            class_="stack days",
        )
        self.content.append(self._problem, self._shown)
        self.callbacks.on(self._days, "click", self._clicked)
        calendar.listeners.append(self._draw)

    def _turn(self, step: int) -> None:
        if day := self._calendar.next_to_month(step):
            self._calendar.choose(day)

    def _clicked(self, event: DomEvent) -> None:
        if pressed := closest(event, "button"):
            self._calendar.choose(date.fromisoformat(pressed.value))

    def _start(self) -> None:
        self.close()
        self._calendar.play()

    def _draw(self) -> None:
        calendar, texts = self._calendar, self._texts
        self._problem.textContent = texts("records.unread") if calendar.has_failed else ""
        self._days.removeAttribute("aria-busy")
        self._shown.hidden = calendar.has_failed
        month, chosen = calendar.month, calendar.day(calendar.chosen)
        name = texts("daily.month", month=texts.month(month[0]), year=month[0].year)
        if self._month.textContent != name:
            self._month.textContent = name
            weekdays = (
                make("span", d, aria_hidden="true") for d in texts("daily.weekdays").split()
            )
            buttons = [make("button", value=day.isoformat()) for day in month]
            buttons[0].style.gridColumnStart = month[0].isoweekday()
            self._days.replaceChildren(*weekdays, *buttons)
        for element, day in zip(self._days.querySelectorAll("button"), month, strict=True):
            self._fill(element, calendar.day(day))
        for step, element in self._steps.items():
            element.setAttribute("aria-disabled", not calendar.next_to_month(step))
        self._about.textContent = chosen._replace(streak=0, par=None).summary(texts)
        streak = [texts("daily.streak", count=chosen.streak)] if chosen.streak else []
        par = [texts("daily.par", par=texts.number(chosen.par))] if chosen.par else []
        self._result.textContent = " · ".join([self._result_of(chosen), *par, *streak])
        self._play.textContent = texts("daily.practise" if chosen.first else "title.play")
        self._share.hidden = not chosen.first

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
