"""The ways into the Daily, and what other features may ask of it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from datetime import date

from tetris import Rules

from ..modes import attempts
from ..modes.kinds import DailyGame
from ..shell.app import App, Opening
from ..shell.tasks import Tasks
from ..storage.records import GameRecord
from ..storage.store import StorageError
from ..ui.resuming import resume_game
from .calendar import Calendar
from .days import ONE_DAY, Days, par_of, with_par
from .scene import DailyScene


def start(app: App, kind: DailyGame, opening: Opening) -> None:
    """Open a game, once the history has said whether it is the attempt that counts."""

    async def begin() -> None:
        try:
            await app.data.recover()
            is_spent = bool((await Days.read(app, kind)).of(kind.day).first)
        except StorageError:  # it counts for now, and gives way if an earlier one turns up
            is_spent = False
            app.notices.show(app.texts("records.unread"), for_next=True)
        first = None if is_spent else app.data.open_attempt(kind)
        if first and not save:
            resume_game(app, first, paused=paused)
            return
        is_second = first and save and not attempts.is_open(save, app.site)
        counts = not (is_spent or is_second or (save and save.is_retry))
        app.selection.forget(["day"])  # so that home goes back to today's
        attempt = replace(kind, ranked=counts)
        app.navigator.open(DailyScene(app, attempt, Opening(opening.games, save, paused)))

    save, paused = opening.save, opening.paused or opening.by_host
    app.navigator.start(begin())


def calendar(app: App, kind: DailyGame) -> None:
    app.navigator.open_dialog(Calendar(app, kind))


async def describe(app: App, kind: DailyGame, tasks: Tasks, show: Callable[[str], None]) -> None:
    """Give `show` a line about a day, and then the same with its par."""
    day = (await Days.read(app, kind)).of(kind.day)
    show(day.summary(app.texts))
    show((await with_par(app, day, tasks)).summary(app.texts))


async def standing(app: App, kind: DailyGame) -> tuple[dict[date, str], int]:
    """Return the medal of each of the last seven days that was played, and the streak."""
    days, today = await Days.read(app, kind), app.selection.today
    week = [days.of(today - back * ONE_DAY) for back in range(7)]
    return {day.date: day.medal for day in week if day.first}, week[0].streak


async def add_par(app: App, first: GameRecord, rules: Rules, tasks: Tasks) -> None:
    """Give its par to an attempt that was left before that was known."""
    await app.data.history.amend(first, par=await par_of(app, rules, first.seed, tasks))
