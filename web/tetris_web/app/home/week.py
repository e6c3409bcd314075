"""What a Daily's card says: this week's medals, the streak, and the time to the next."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from ..modes.days import MINUTE_MS, wait_for_next
from ..modes.kinds import DailyGame
from ..shell.app import App
from ..shell.tasks import Tasks
from ..storage.store import StorageError


class Week(NamedTuple):
    medals: Sequence[str | None]  # from Monday: None if not played, and empty for no medal
    today: int  # its place among those
    streak: str
    wait: str  # until the next Daily


async def follow_week(app: App, mode: str, tasks: Tasks, show: Callable[[Week], None]) -> None:
    """Give `show` the week, and again at each minute."""
    await tasks.sleep(0)  # until home is up
    kind, today, texts = app.selection.game(mode).kind, app.selection.today, app.texts
    if not isinstance(kind, DailyGame):  # the address has changed its rules
        return
    played: Mapping[date, str] = {}
    streak = 0
    with suppress(StorageError):  # which home reports
        if await app.data.history.records(kind.table, "latest", 1):
            played, streak = await app.navigator.go("daily.standing", kind)
    medals = [played.get(today + timedelta(day - today.weekday())) for day in range(7)]
    days = texts("daily.streak", count=streak) if streak else ""
    while True:
        now_ms = app.platform.date_ms()
        show(Week(medals, today.weekday(), days, wait_for_next(now_ms, texts)))
        await tasks.sleep(MINUTE_MS - now_ms % MINUTE_MS)
