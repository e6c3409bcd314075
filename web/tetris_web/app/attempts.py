"""When a Daily's first attempt, the one that counts, begins and ends. Every path goes by this.

It begins once a game of that day's pieces has run for three seconds, and only the player can start
that clock: the page around an embed cannot.

It stays open while it is paused, quit, reloaded or cut short by a crash. Until it ends there is no
other game of that day, and every way of asking for one resumes it.

It ends when the game does, or when the player restarts or deletes it. It then counts with the
score that it has, even 0, and every later game of that day is practice. Should two have counted,
as in two tabs or by an import, the one that ended first stands.

A challenge on a day's pieces is always practice.
"""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date

from .days import day_of
from .known_rules import rules_of
from .modes import alone
from .site_data import Site
from .stored.lines import Line
from .stored.saves import Save

FALSE_START_MS = 3000


def has_begun(time_ms: int) -> bool:
    return time_ms >= FALSE_START_MS


def is_open(save: Save, site: Site) -> bool:
    """Say whether a saved game is a first attempt that has begun."""
    if save.is_retry or not has_begun(save.time_ms) or not day_of(save.seed):
        return False
    is_alone = save.slot.partition("+")[0] == save.mode and "/" not in save.slot
    return is_alone and alone(save.mode, rules_of(save.rules), site).is_daily


def counted(latest: Iterable[Line]) -> dict[date, Line]:
    """Return each day's attempt that counts, from a table's lines with the latest first."""
    return {day: line for line in latest if line.ranked and (day := day_of(line.seed))}
