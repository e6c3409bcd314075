"""A replay that can be wound to any moment, forward or back."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterator

from .. import events
from ..game import Replay
from .playback import Playback
from .review import STEP_MS

BOOKMARKS = 100  # at most, so that a seek replays a hundredth of a long game
CLOSEST_BOOKMARKS_MS = 10_000


class Timeline:
    """It plays forward at once. Run through `prepare` to step by pieces, and to seek quickly."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.playback = Playback(replay)
        self._bookmarks = [self.playback.copy()]
        self._lock_times_ms: list[int] = []

    def prepare(self) -> Iterator[int]:
        scout = self.playback.copy()
        spacing_ms = max(CLOSEST_BOOKMARKS_MS, self.replay.duration_ms // BOOKMARKS)
        while not scout.finished:
            happened = scout.play_to(scout.time_ms + STEP_MS)
            self._lock_times_ms += [e.time_ms for e in happened if isinstance(e, events.Locked)]
            if scout.time_ms >= self._bookmarks[-1].time_ms + spacing_ms:
                self._bookmarks.append(scout.copy())
            yield scout.time_ms

    def seek(self, time_ms: int) -> None:
        """Afterwards `playback` is another object, with another game."""
        place = bisect_right(self._bookmarks, time_ms, key=lambda bookmark: bookmark.time_ms)
        self.playback = self._bookmarks[place - 1].copy()
        self.playback.play_to(time_ms)

    def step(self, direction: int) -> None:
        """To just after the next piece locked, or the one before."""
        stops = [0, *self._lock_times_ms, self.replay.duration_ms]
        time_ms = self.playback.time_ms
        place = bisect_right(stops, time_ms) if direction > 0 else bisect_left(stops, time_ms) - 1
        self.seek(stops[max(0, min(place, len(stops) - 1))])
