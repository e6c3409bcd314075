"""A replay being played, a step at a time.

A step is one input, or the wait for one timer. So no step takes long, however many inputs share a
moment, and hours in which nothing happens are one step.
"""

from __future__ import annotations

import copy
import math

from ..events import Event
from ..game import Replay
from ..game.tape import Input

SLICE_STEPS = 250  # few enough for one frame of a page, and some ten seconds of a fast game


class Playback:
    """`game` is the replay's game after so many `steps`, and `upcoming` is its next input."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.game = replay.start()
        self.steps = 0
        self._reader = replay.reader()
        self.upcoming = self._reader.read()

    @property
    def finished(self) -> bool:
        return self.has_reached(self.replay.duration_ms)

    @property
    def time_ms(self) -> int:
        return self.game.time_ms

    @property
    def due(self) -> Input | None:
        """The input that the next step will play, or None if that step is a wait."""
        entry = self.upcoming
        return entry if entry and entry.time_ms <= self.game.time_ms else None

    def has_reached(self, time_ms: int) -> bool:
        """Say whether all that happened up to and at this time has been played."""
        game, entry = self.game, self.upcoming
        if entry and entry.time_ms <= time_ms:
            return game.over
        return game.time_ms >= min(time_ms, self.replay.duration_ms) or game.over

    def step(self, until_ms: int | None = None) -> list[Event]:
        """Play the input that is due, or else wait for the next input or timer, or `until_ms`."""
        game, entry = self.game, self.upcoming
        self.steps += 1
        wait_ms = (entry.time_ms if entry else self.replay.duration_ms) - game.time_ms
        if entry and wait_ms <= 0:
            self.upcoming = self._reader.read()
            return game.apply(entry)
        if until_ms is not None:
            wait_ms = min(wait_ms, until_ms - game.time_ms)
        return game.advance(max(0, min(wait_ms, game.quiet_ms or wait_ms)))

    def play_to(self, time_ms: int, most_steps: float = math.inf) -> list[Event]:
        """Play all that happened up to and at this time, or stop short after `most_steps`."""
        happened: list[Event] = []
        last_step = self.steps + most_steps
        while self.steps < last_step and not self.has_reached(time_ms):
            happened += self.step(time_ms)
        return happened

    def copy(self) -> Playback:
        """Return a bookmark: it can be played on from here, whatever becomes of this one."""
        twin = copy.copy(self)
        twin.game, twin._reader = self.game.copy(), copy.copy(self._reader)
        return twin
