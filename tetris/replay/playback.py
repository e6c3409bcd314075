"""A replay being played, a stretch at a time."""

from __future__ import annotations

import copy

from ..events import Event
from ..game import Replay
from ..game.tape import Input


class Playback:
    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.game = replay.start()
        self._inputs = replay.inputs
        self._played = 0

    @property
    def finished(self) -> bool:
        return self.game.over or (self.upcoming is None and self.time_ms >= self.replay.duration_ms)

    @property
    def time_ms(self) -> int:
        return self.game.time_ms

    @property
    def upcoming(self) -> Input | None:
        return self._inputs[self._played] if self._played < len(self._inputs) else None

    def play_to(self, time_ms: int) -> list[Event]:
        """Play all that happened up to and at this time."""
        happened: list[Event] = []
        while (entry := self.upcoming) and entry.time_ms <= time_ms:
            happened += self.wait_until(entry.time_ms)
            happened += self.play_input()
        return happened + self.wait_until(min(time_ms, self.replay.duration_ms))

    def wait_until(self, time_ms: int) -> list[Event]:
        """Let time pass, to no later than the upcoming input."""
        ms = time_ms - self.game.time_ms
        return self.game.advance(ms) if ms > 0 else []

    def play_input(self) -> list[Event]:
        """Play the upcoming input now."""
        self._played += 1
        return self.game.apply(self._inputs[self._played - 1])

    def copy(self) -> Playback:
        """A bookmark: it can be played on from here, whatever becomes of this one."""
        twin = copy.copy(self)
        twin.game = self.game.copy()
        return twin
