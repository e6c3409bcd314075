"""The Daily's days. They are UTC days, and a day's seed is its date, such as 20270131."""

from __future__ import annotations

from datetime import date, timedelta

from ..shell.texts import Texts

FIRST_DAY = date(2026, 1, 1)  # Daily number 1
MINUTE_MS, DAY_MS = 60_000, 86_400_000
_EPOCH = date(1970, 1, 1)


def day_at(date_ms: int) -> date:
    return _EPOCH + timedelta(date_ms // DAY_MS)


def start_ms(day: date) -> int:
    return (day - _EPOCH).days * DAY_MS


def seed_of(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def day_of(seed: int) -> date | None:
    try:
        return date(seed // 10_000, seed // 100 % 100, seed % 100) if 0 < seed < 10**8 else None
    except ValueError:
        return None


def wait_for_next(date_ms: int, texts: Texts) -> str:
    """Say how long it is until the next Daily."""
    hours, minutes = divmod(-((date_ms % DAY_MS - DAY_MS) // MINUTE_MS), 60)
    return texts("daily.next" if hours else "daily.next_soon", hours=hours, minutes=minutes)
