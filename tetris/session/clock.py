"""A clock that turns real timestamps, which have fractions and can cross, into whole ms of play."""

from __future__ import annotations

# A longer silence means that the machine slept or hung, which is not the player's doing.
LONGEST_GAP_MS = 2000


class Clock:
    def __init__(self) -> None:
        self.speed = 1.0
        self._reached_ms = 0.0  # the timestamp that play has got to

    def start(self, at_ms: float) -> None:
        self._reached_ms = at_ms

    def elapsed(self, at_ms: float) -> int:
        """Return the milliseconds of play due by this timestamp. Time never runs backwards."""
        self._reached_ms = max(self._reached_ms, at_ms - LONGEST_GAP_MS)
        ms = max(0, int((at_ms - self._reached_ms) * self.speed))
        self._reached_ms += ms / self.speed  # the fraction left over counts towards the next call
        return ms
