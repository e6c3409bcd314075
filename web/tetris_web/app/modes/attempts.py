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

from ..shell.site import Site
from ..storage.records import GameRecord
from ..storage.saves import Save, SavedAs
from ..storage.variants import PRACTICE_SLOT
from .days import day_of
from .kinds import DailyGame
from .known_rules import rules_of
from .making import single_game

FALSE_START_MS = 3000


def has_begun(time_ms: int) -> bool:
    return time_ms >= FALSE_START_MS


def is_open(save: Save, site: Site) -> bool:
    """Say whether a saved game is a first attempt that has begun."""
    if save.is_retry or not has_begun(save.time_ms) or not day_of(save.seed):
        return False
    is_solo = save.kind is SavedAs.SOLO and save.slot != PRACTICE_SLOT
    return is_solo and isinstance(single_game(save.mode, rules_of(save.rules), site), DailyGame)


def counted(latest: Iterable[GameRecord]) -> dict[date, GameRecord]:
    """Return each day's attempt that counts, from a table's records with the latest first."""
    return {day: record for record in latest if record.ranked and (day := day_of(record.seed))}
