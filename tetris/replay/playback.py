"""A replay that is part played: it can stop anywhere, be copied, and go on later."""

from __future__ import annotations

import copy
import math
from collections.abc import Iterator

from ..events import Event
from ..game import Replay
from ..game.game import ReplayStep
from ..game.tape import Input

SLICE_STEPS = 250  # few enough for one frame of a page, and some ten seconds of a fast game


class Playback:
    """A place in a replay. `game` is the replay's game after `steps_played` of its steps."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.game = replay.start()
        self.steps_played = 0
        self._reader = replay.reader()

    @property
    def finished(self) -> bool:
        return self.has_reached(self.replay.duration_ms)

    @property
    def time_ms(self) -> int:
        return self.game.time_ms

    @property
    def upcoming(self) -> Input | None:
        """The next input to be played, or None if there are no more."""
        return self._reader.upcoming

    def has_reached(self, time_ms: int) -> bool:
        """Say whether all that happened up to and at this time has been played."""
        game, entry = self.game, self.upcoming
        if entry and entry.time_ms <= time_ms:
            return game.over
        return game.time_ms >= min(time_ms, self.replay.duration_ms) or game.over

    def steps(self, until_ms: int | None = None) -> Iterator[ReplayStep]:
        """Go on with `Replay.steps` from this place."""
        for step in self.replay.steps(self.game, until_ms, self._reader):
            self.steps_played += 1
            yield step

    def play_to(self, time_ms: int, most_steps: float = math.inf) -> list[Event]:
        """Play all that happened up to and at this time, or stop short after `most_steps`."""
        happened: list[Event] = []
        steps, last_step = self.steps(time_ms), self.steps_played + most_steps
        while self.steps_played < last_step and (step := next(steps, None)):
            happened += step.events
        return happened

    def copy(self) -> Playback:
        """Return a bookmark: it can be played on from here, whatever becomes of this one."""
        twin = copy.copy(self)
        twin.game, twin._reader = self.game.copy(), copy.copy(self._reader)
        return twin
