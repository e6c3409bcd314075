"""What the history says of each day's Daily: its first attempt, its par, and the streak.

All goes by a game's seed, which is its day, and never by when it was played. So neither midnight
nor a wrong clock can move a game to another day.
"""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from tetris import Rules

from ..modes import attempts
from ..modes.days import FIRST_DAY, day_of, seed_of
from ..modes.kinds import DailyGame
from ..modes.medals import marks_of_par, medal
from ..shell.app import App
from ..shell.tasks import Tasks
from ..shell.texts import Texts
from ..storage.records import GameRecord
from . import par

ONE_DAY = timedelta(1)


class Day(NamedTuple):
    """One day's Daily, and how the player has done at it."""

    kind: DailyGame
    first: GameRecord | None  # the attempt that counts
    par: int | None  # None until it is known; 0 for rules that have none
    streak: int  # as it stands today
    streak_then: int  # as it stood on this day; 0 unless it was played on time

    @property
    def date(self) -> date:
        return self.kind.day

    @property
    def medal(self) -> str:
        return medal(self.first, marks_of_par(self.par)) if self.first else ""

    def summary(self, texts: Texts) -> str:
        parts = [number_of(self.date, texts), texts.day(self.date)]
        parts += [texts("daily.par", par=texts.number(self.par))] if self.par else []
        parts += [texts("daily.streak", count=self.streak)] if self.streak else []
        return " · ".join(filter(None, parts))


class Days:
    """One Daily's days, from its records with the latest first."""

    def __init__(self, app: App, kind: DailyGame, records: Sequence[GameRecord]) -> None:
        self._app, self._kind, self.firsts = app, kind, attempts.counted(records)
        on_time = (r for r in records if (r.ranked or r.score) and not r.seed_chosen)
        self._on_time = {day for record in on_time if (day := day_of(record.seed))}

    @classmethod
    async def read(cls, app: App, kind: DailyGame) -> Days:
        """Read them from the history. May raise StorageError."""
        return cls(app, kind, await app.data.history.records(kind.table, "latest"))

    def of(self, day: date) -> Day:
        today, first = self._app.selection.today, self.firsts.get(day)
        kind = self._kind.on(day, today)
        known = _pars(self._app).get((kind.rules, seed_of(day)))
        known = first.par if first and first.par is not None else known
        # A streak lasts through today, which may yet be played. A clock set back does not end it.
        recent = (self._streak_to(last) for last in self._on_time if last >= today - ONE_DAY)
        return Day(kind, first, known, max(recent, default=0), self._streak_to(day))

    def _streak_to(self, last: date) -> int:
        length = 0
        while last - length * ONE_DAY in self._on_time:
            length += 1
        return length


def number_of(day: date, texts: Texts) -> str:
    """Return a day's number. A clock that is years behind gives none."""
    return texts("daily.number", number=(day - FIRST_DAY).days + 1) if day >= FIRST_DAY else ""


async def with_par(app: App, day: Day, tasks: Tasks) -> Day:
    """Return the day with its par, and store that with its first attempt."""
    score = day.par
    if score is None:
        score = await par_of(app, day.kind.rules, seed_of(day.date), tasks)
    if day.first and day.first.par is None:
        await app.data.history.amend(day.first, par=score)
    return day._replace(par=score)


async def par_of(app: App, rules: Rules, seed: int, tasks: Tasks) -> int:
    """Return a par. Working one out takes about a second, so each is kept for the visit."""
    if (rules, seed) not in (pars := _pars(app)):
        scores = par.scores(rules, seed) if par.has_par(rules) else ()
        pars[rules, seed] = await tasks.through(scores) or 0
    return pars[rules, seed]


def _pars(app: App) -> dict[tuple[Rules, int], int]:
    pars: dict[tuple[Rules, int], int] = app.kept.setdefault("daily", {})
    return pars
