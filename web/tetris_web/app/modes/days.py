"""The Daily's days. They are UTC days, and a day's seed is its date, such as 20270131."""

from __future__ import annotations

from datetime import date, timedelta

FIRST_DAY = date(2026, 1, 1)  # Daily number 1
DAY_MS = 86_400_000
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
