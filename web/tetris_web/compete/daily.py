"""What the history says of each day's Daily: its first attempt, its par, and the streak.

All goes by a game's seed, which is its day, and never by when it was played. So neither midnight
nor a wrong clock can move a game to another day.
"""

from __future__ import annotations

from collections.abc import Callable, Collection
from datetime import date, timedelta
from typing import NamedTuple

from tetris import Rules

from ..app import attempts
from ..app.days import FIRST_DAY, day_of
from ..app.library import Library
from ..app.medals import marks_of_par, medal
from ..app.modes import Setup
from ..app.stored.history import MOST_GAMES
from ..app.stored.lines import Line
from ..app.texts import Texts
from . import par

PIECES_A_SLICE = 4
ONE_DAY = timedelta(1)


class Played(NamedTuple):
    firsts: dict[date, Line]  # the attempts that count
    on_time: set[date]  # played on the day, and not later from the calendar


class Day(NamedTuple):
    setup: Setup
    date: date
    first: Line | None  # the attempt that counts
    par: int | None  # None until it is known; 0 for rules that have none
    streak: int  # as it stands today
    streak_then: int  # as it stood on this day; 0 unless it was played on time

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
    return max((streak_to(day, days) for day in days if day >= today - ONE_DAY), default=0)


def streak_to(last: date, days: Collection[date]) -> int:
    """Count the days in a row that were played, up to and with this one."""
    length = 0
    while last - length * ONE_DAY in days:
        length += 1
    return length


class Dailies:
    """Those methods that read the history may raise StorageError."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._pars: dict[tuple[str, int | None], int] = {}  # by table and seed

    async def played(self, table: str) -> Played:
        lines = await self._library.history.lines(table, "latest", MOST_GAMES)
        on_time = (line for line in lines if (line.ranked or line.score) and not line.seed_chosen)
        days = {day for line in on_time if (day := day_of(line.seed))}
        return Played(attempts.counted(lines), days)

    async def is_spent(self, setup: Setup) -> bool:
        """Say whether this day's first attempt has ended."""
        await self._library.recover()
        return day_played(setup) in (await self.played(setup.table)).firsts

    async def day(self, setup: Setup, today: date) -> Day:
        return self.day_among(await self.played(setup.table), setup, today)

    def day_among(self, played: Played, setup: Setup, today: date) -> Day:
        first = played.firsts.get(day := day_played(setup))
        known = self._pars.get((setup.table, setup.seed))
        known = first.par if first and first.par is not None else known
        streaks = streak(played.on_time, today), streak_to(day, played.on_time)
        return Day(setup, day, first, known, *streaks)

    async def with_par(self, day: Day, wanted: Callable[[], bool]) -> Day:
        """Return the day with its par, unless that is no longer `wanted` before it is found."""
        setup, score = day.setup, day.par
        if score is None:
            score = await self._par(setup.table, setup.rules, setup.seed or 0, wanted)
        if day.first and day.first.par is None and score is not None:
            await self._library.history.amend(day.first, par=score)
        return day._replace(par=score)

    async def add_par(self, first: Line, rules: Rules, wanted: Callable[[], bool]) -> None:
        """Give its par to an attempt that was left before that was known."""
        if (score := await self._par(first.table, rules, first.seed, wanted)) is not None:
            await self._library.history.amend(first, par=score)

    async def _par(
        self, table: str, rules: Rules, seed: int, wanted: Callable[[], bool]
    ) -> int | None:
        """Work out a par, which takes about a second, with rests."""
        if (table, seed) not in self._pars:
            scores = [0]
            for score in par.scores(rules, seed) if par.has_par(rules) else ():
                if len(scores) % PIECES_A_SLICE == 1:
                    await self._library.rest()
                    if not wanted():
                        return None
                scores.append(score)
            self._pars[table, seed] = scores[-1]
        return self._pars[table, seed]
