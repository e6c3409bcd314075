"""What a Daily's card says: this week's medals, the streak, and the time to the next."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from ..modes.days import DAY_MS
from ..modes.kinds import DailyGame
from ..shell.app import App
from ..shell.tasks import Tasks
from ..storage.store import StorageError

MINUTE_MS = 60_000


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
    while True:
        left_ms = DAY_MS - app.platform.date_ms() % DAY_MS
        hours, minutes = divmod(-(-left_ms // MINUTE_MS), 60)
        wait = texts("daily.next" if hours else "daily.next_soon", hours=hours, minutes=minutes)
        days = texts("daily.streak", count=streak) if streak else ""
        show(Week(medals, today.weekday(), days, wait))
        await tasks.sleep(left_ms % MINUTE_MS or MINUTE_MS)
