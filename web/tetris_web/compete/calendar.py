"""The Daily's calendar: a month of days with their medals, and the one that is chosen."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date

from ..app.choices import Choices
from ..app.days import FIRST_DAY, day_of, seed_of
from ..app.library import Library
from ..app.modes import Setup
from ..app.stored.changes import Topic
from .daily import ONE_DAY, Dailies, Day, Played


class Calendar:
    """`changed` is called whenever there is more to draw."""

    def __init__(
        self,
        setup: Setup,
        choices: Choices,
        library: Library,
        dailies: Dailies,
        play: Callable[[Setup], None],
        share: Callable[[Day, int, bool], None],
    ) -> None:
        self._setup, self._choices, self._library, self._dailies = setup, choices, library, dailies
        self._play, self._share = play, share
        self.changed: Callable[[], None] = lambda: None
        self.chosen = day_of(setup.seed or 0) or self.today
        self.has_failed = False  # to read the history, so that no day's result is known
        self._played = Played({}, set())
        self._turn = 0  # work for an earlier choice gives up

    def open(self) -> None:
        self._library.changes.follow(self._read, Topic.HISTORY)
        self._read()

    def close(self) -> None:
        self._library.changes.unfollow(self._read)
        self._turn, self.changed = -1, lambda: None

    def _read(self) -> None:
        async def read() -> None:
            self._played, self.has_failed = await self._dailies.played(self._setup.table), False
            self.choose(self.chosen)

        def failed() -> None:
            self.has_failed = True
            self.changed()

        self._library.run(read(), failed)

    @property
    def today(self) -> date:
        return self._choices.today

    @property
    def month(self) -> list[date]:
        days = (self.chosen.replace(day=1) + count * ONE_DAY for count in range(31))
        return [day for day in days if day.month == self.chosen.month]

    def can_choose(self, day: date) -> bool:
        """One that was played stays, even if the clock has since been set back."""
        return FIRST_DAY <= day < self.today or day == self.today or day in self._played.firsts

    def next_to_month(self, step: int) -> date | None:
        """The nearest day that can be chosen after this month, or with -1 before it."""
        day = self.month[-1] + ONE_DAY if step > 0 else self.month[0] - ONE_DAY
        beyond = [
            d
            for d in (day, *self._played.firsts)
            if self.can_choose(d) and (d - day).days * step >= 0
        ]
        return min(beyond, key=lambda other: abs(other - day), default=None)

    def day(self, day: date) -> Day:
        setup = self._setup._replace(seed=seed_of(day), seed_chosen=day != self.today)
        return self._dailies.day_among(self._played, setup, self.today)

    def choose(self, chosen: date) -> None:
        async def find_pars() -> None:
            for day in [chosen, *(day for day in self.month if day in self._played.firsts)]:
                if self.day(day).par is None and turn == self._turn:
                    await self._dailies.with_par(self.day(day), lambda: turn == self._turn)
                    self.changed()

        if self._turn >= 0:
            self.chosen = chosen
            self._turn = turn = self._turn + 1
            self.changed()
            self._library.run(find_pars())

    def play(self) -> None:
        self._play(self.day(self.chosen).setup)

    def share(self) -> None:
        if first := (day := self.day(self.chosen)).first:
            self._share(day, first.score, True)
