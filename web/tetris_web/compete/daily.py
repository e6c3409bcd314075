"""What the history says of each day's Daily: its first attempt, its par, and the streak.

All goes by a game's seed, which is its day, and never by when it was played. So neither midnight
nor a wrong clock can move a game to another day.
"""

from __future__ import annotations

from collections.abc import Callable, Collection
from datetime import date, timedelta
from typing import NamedTuple

from ..app.days import FIRST_DAY, day_of
from ..app.library import Library
from ..app.medals import marks_of_par, medal
from ..app.modes import Setup
from ..app.stored.lines import Line
from ..app.stored.saves import Save
from ..app.texts import Texts
from . import par

MOST_GAMES = 100_000
PIECES_A_SLICE = 4
FALSE_START_MS = 3000  # an attempt that is given up sooner was none
ONE_DAY = timedelta(1)


class Played(NamedTuple):
    firsts: dict[date, Line]  # the attempts that count
    on_time: set[date]  # played on the day, and not later from the calendar


class Day(NamedTuple):
    setup: Setup
    date: date
    first: Line | None  # the attempt that counts
    par: int | None  # None until it is known; 0 for rules that have none
    streak: int

    @property
    def medal(self) -> str:
        return medal(self.first, marks_of_par(self.par)) if self.first else ""

    def summary(self, texts: Texts) -> str:
        parts = [number_of(self.date, texts), written(self.date, texts)]
        parts += [texts("daily.par", par=texts.number(self.par))] if self.par else []
        parts += [texts("daily.streak", count=self.streak)] if self.streak else []
        return " · ".join(filter(None, parts))


def day_played(setup: Setup) -> date:
    return day_of(setup.seed or 0) or FIRST_DAY


def number_of(day: date, texts: Texts) -> str:
    """A clock that is years behind gives none."""
    return texts("daily.number", number=(day - FIRST_DAY).days + 1) if day >= FIRST_DAY else ""


def month_name(day: date, texts: Texts) -> str:
    return texts("daily.months").split()[day.month - 1]


def written(day: date, texts: Texts) -> str:
    return texts("daily.date", day=day.day, month=month_name(day, texts), year=day.year)


def streak(days: Collection[date], today: date) -> int:
    """It lasts through today, which may yet be played. A clock set back does not end it."""
    longest = 0
    for last in (day for day in days if day >= today - ONE_DAY and day + ONE_DAY not in days):
        length = 1
        while last - length * ONE_DAY in days:
            length += 1
        longest = max(longest, length)
    return longest


class Dailies:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._pars: dict[tuple[str, int | None], int] = {}  # by table and seed

    async def played(self, table: str) -> Played:
        """Of several attempts that counted, as the first release has left, the earliest stands."""
        lines = await self._library.history.lines(table, "latest", MOST_GAMES)
        days = [(day, line) for line in lines if (day := day_of(line.seed))]
        firsts = {day: line for day, line in days if line.ranked}
        return Played(firsts, {day for day, line in days if line.score and not line.seed_chosen})

    async def is_first_attempt(self, setup: Setup, save: Save | None) -> bool:
        """A first attempt that was put aside is still the first."""
        if day_played(setup) in (await self.played(setup.table)).firsts:
            return False
        if save:
            return not save.is_retry
        begun = (s for s in self._library.saves.all(setup.slot) if s.time_ms >= FALSE_START_MS)
        return not any(each.seed == setup.seed and not each.is_retry for each in begun)

    async def day(self, setup: Setup, today: date) -> Day:
        return self.day_among(await self.played(setup.table), setup, today)

    def day_among(self, played: Played, setup: Setup, today: date) -> Day:
        first = played.firsts.get(day_played(setup))
        known = self._pars.get((setup.table, setup.seed))
        known = first.par if first and first.par is not None else known
        return Day(setup, day_played(setup), first, known, streak(played.on_time, today))

    async def with_par(self, day: Day, wanted: Callable[[], bool]) -> Day:
        """It takes about a second, with rests, and is given up once it is no longer `wanted`."""
        setup, score = day.setup, day.par or 0
        if day.par is None and par.has_par(setup.rules):
            for second, score in enumerate(par.scores(setup.rules, setup.seed or 0)):  # noqa: B007
                if not second % PIECES_A_SLICE:
                    await self._library.rest()
                    if not wanted():
                        return day
        self._pars[setup.table, setup.seed] = score
        if day.first and day.first.par is None:
            await self._library.history.amend(day.first, par=score)
        return day._replace(par=score)
