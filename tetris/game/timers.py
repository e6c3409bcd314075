"""The repeat and fall timers, which move a piece with no new press.

Time is whole microseconds. Each timer is a value that says how long until it is due, and gives the
timer that it becomes. Running for a and then b always gives what running for a + b does. A timer
whose move is blocked keeps its beat without ever being due, so waiting at a wall costs no work.
The lock timer is defined in `search`, since it also limits where a piece can go.
"""

from __future__ import annotations

import math
from functools import lru_cache
from typing import NamedTuple

from ..rules.handling import Handling
from ..search.lock_timer import NEVER, US_PER_MS


class RepeatTimer(NamedTuple):
    """The timer of a held left or right: DAS, then ARR. The newer of two directions wins."""

    direction: int = 0  # -1 for left, 1 for right, 0 for neither
    wait: int = 0

    @staticmethod
    @lru_cache(maxsize=8)
    def started(direction: int, wait_ms: int) -> RepeatTimer:
        return RepeatTimer(direction, max(0, wait_ms) * US_PER_MS)

    def repeated(self, handling: Handling) -> RepeatTimer:
        return RepeatTimer(self.direction, handling.arr_ms * US_PER_MS)

    def cut(self, handling: Handling) -> RepeatTimer:
        """Return the timer after a piece has come or turned, when it waits at least the DAS cut."""
        return RepeatTimer(self.direction, max(self.wait, handling.das_cut_ms * US_PER_MS))

    def run(self, us: int, handling: Handling, blocked: bool) -> RepeatTimer:
        wait = self.wait - us
        if blocked and wait <= 0:
            beat = handling.arr_ms * US_PER_MS
            wait = (wait % beat or beat) if beat else 0
        return RepeatTimer(self.direction, wait)


class FallTimer(NamedTuple):
    """The timer of gravity. Soft drop makes it run faster, so a part-fallen row is never lost."""

    row_us: int
    rate: float  # 0 without gravity; math.inf for a soft drop that is instant
    progress: int = 0

    def wait(self) -> int:
        row_us, rate, progress = self
        if not rate:
            return NEVER
        return 0 if rate == math.inf or progress >= row_us else -((progress - row_us) // int(rate))

    def stepped(self) -> FallTimer:
        return FallTimer(self.row_us, self.rate, max(0, self.progress - self.row_us))

    def run(self, us: int, blocked: bool) -> FallTimer:
        row_us, rate, progress = self
        if rate != math.inf:
            progress += us * int(rate)
        return FallTimer(row_us, rate, progress % row_us if blocked else progress)
