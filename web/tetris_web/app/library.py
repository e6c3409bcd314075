"""The player's games: which are saved and when, and which become records."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tetris import Game, Replay

from .modes import Setup
from .stored.records import Record, Records
from .stored.saves import Saves
from .stored.store import Store


class Saved(NamedTuple):
    setup: Setup
    replays: Sequence[Replay]  # the player's, and any rival's


class Library:
    def __init__(self, store: Store, date_ms: Callable[[], int]) -> None:
        self.saves, self.records = Saves(store), Records(store)
        self._date_ms = date_ms

    def saved(self, setup: Setup) -> Saved | None:
        if replays := self.saves.find(setup.slot):
            return Saved(setup, replays)
        return self.saved(setup.alone) if setup.alone else None

    def best_splits_ms(self, setup: Setup) -> Sequence[int]:
        """When the best game of a race for lines cleared each of them."""
        best = self.records.top(setup.table) if setup.table and setup.rules.goal.lines else []
        return best[0].splits_ms if best else ()

    def finish(self, setup: Setup, game: Game, won: bool) -> int | None:
        """Forget its save, and rank it. Returns its place, from 1, if it made the top ten.

        A race or a match counts if it is won, by its time. Any other game counts by its score.
        """
        self.saves.forget(setup.slot)  # first, to leave room for the record
        race = bool(setup.opponent) or game.rules.goal.is_race
        if not setup.table or not (won if race else game.score):
            return None
        figures = (game.score, game.lines, game.time_ms, self._date_ms(), game.line_times_ms)
        return self.records.add(setup.table, Record(race, *figures, game.replay().encode()))
