"""The Daily's calendar: a month of days with their medals, and the one that is chosen."""

from __future__ import annotations

from datetime import date

from ..modes.days import FIRST_DAY
from ..modes.kinds import DailyGame
from ..shell.app import App
from ..shell.scene import Presenter
from ..storage.changes import Topic
from ..ui.resuming import resume_game
from ..ui.sharing import Sharing
from .days import ONE_DAY, Day, Days, with_par
from .sharing import DailyResult


class Calendar(Presenter):
    drawn_by = "daily.screen.CalendarDialog"

    def __init__(self, app: App, kind: DailyGame) -> None:
        super().__init__(app)
        self._kind, self._days, self.chosen = kind, Days(app, kind, []), kind.day
        self.has_failed = False  # to read the history, so that no day's result is known

    def open(self) -> None:
        self.follow(self._read, Topic.HISTORY)
        self._read()

    def _read(self) -> None:
        async def read() -> None:
            self._days, self.has_failed = await Days.read(self.app, self._kind), False
            self.choose(self.chosen)

        def failed() -> None:
            self.has_failed = True
            self.changed()

        self.read(read(), "days", failed)

    @property
    def today(self) -> date:
        return self.app.selection.today

    @property
    def month(self) -> list[date]:
        days = (self.chosen.replace(day=1) + count * ONE_DAY for count in range(31))
        return [day for day in days if day.month == self.chosen.month]

    def day(self, day: date) -> Day:
        return self._days.of(day)

    def can_choose(self, day: date) -> bool:
        """Say whether a day has a Daily. One that was played stays if the clock is set back."""
        return FIRST_DAY <= day < self.today or day == self.today or day in self._days.firsts

    def next_to_month(self, step: int) -> date | None:
        """Return the nearest day that can be chosen after this month, or with -1 before it."""
        edge = self.month[-1] + ONE_DAY if step > 0 else self.month[0] - ONE_DAY
        days = (day for day in (edge, *self._days.firsts) if self.can_choose(day))
        beyond = (day for day in days if (day - edge).days * step >= 0)
        return min(beyond, key=lambda day: abs(day - edge), default=None)

    def choose(self, chosen: date) -> None:
        async def find_pars() -> None:
            for day in [chosen, *(day for day in self.month if day in self._days.firsts)]:
                if self.day(day).par is None:
                    await with_par(self.app, self.day(day), self.tasks)
                    self.changed()

        self.chosen = chosen
        self.changed()
        self.read(find_pars(), "pars")

    def play(self) -> None:
        kind = self.day(self.chosen).kind
        save = self.app.data.saved(kind)
        resume_game(self.app, save) if save and kind.continues(save) else self.app.play(kind)

    def share(self) -> None:
        if first := (day := self.day(self.chosen)).first:
            result = DailyResult(self.app, day, first.score, counts=True)
            self.navigator.open_dialog(Sharing(self.app, result))
