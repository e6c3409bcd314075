"""The three timers that move a piece with no new press: repeat, fall and lock.

Time is whole microseconds. Each timer says how long until it is due, and is told how much time
ran. Running for a and then b always leaves it as running for a + b does. A timer whose move is
blocked keeps its beat without ever being due, so waiting against a wall costs no work.
"""

from __future__ import annotations

import math

from .handling import Handling
from .rules import Locking, Rules

US_PER_MS = 1000


class RepeatTimer:
    """A held left or right: DAS, then ARR. The newer of two held directions wins."""

    def __init__(self) -> None:
        self.direction = 0  # -1 for left, 1 for right, 0 for neither
        self.wait = 0

    def start(self, direction: int, handling: Handling, held_ms: int = 0) -> None:
        self.direction = direction
        self.wait = (handling.das_ms - held_ms) * US_PER_MS if held_ms < handling.das_ms else 0

    def repeated(self, handling: Handling) -> None:
        self.wait = handling.arr_ms * US_PER_MS

    def run(self, us: int, handling: Handling, blocked: bool) -> None:
        self.wait -= us
        if blocked and self.wait <= 0:
            beat = handling.arr_ms * US_PER_MS
            self.wait = (self.wait % beat or beat) if beat else 0


class FallTimer:
    """Gravity. Soft drop makes this timer run faster, so a part-fallen row is never lost."""

    def __init__(self) -> None:
        self.row_us = 1
        self.rate: float = 1  # 0 without gravity; math.inf for a soft drop that is instant
        self.progress = 0

    @property
    def due(self) -> bool:
        return self.progress >= self.row_us or self.rate == math.inf

    def wait(self) -> int:
        """Only for a rate above 0."""
        if self.rate == math.inf:
            return 0
        return max(0, -((self.progress - self.row_us) // int(self.rate)))

    def stepped(self) -> None:
        self.progress = max(0, self.progress - self.row_us)

    def run(self, us: int, blocked: bool) -> None:
        if self.rate != math.inf:
            self.progress += us * int(self.rate)
        if blocked:
            self.progress %= self.row_us


class LockTimer:
    """One piece's lock delay, which runs only while it rests.

    Resets come back only at a new lowest row, and every upward kick costs one in any rule set.
    There are only so many rows, so no input can stall a piece for ever.
    """

    def __init__(self, rules: Rules, bottom: int) -> None:
        self._rules = rules
        self.limits_moves = rules.locking is Locking.RESETS and rules.lock_resets > 0
        self._reach(bottom)

    def _reach(self, bottom: int) -> None:
        self._lowest = bottom
        self._rested_us = 0
        self._has_rested = False
        self._slide_paid = False
        self.resets = self._rules.lock_resets

    def wait(self) -> int:
        """Only for a piece that rests."""
        if self.limits_moves and not self.resets:
            return 0
        return self._rules.lock_delay_ms * US_PER_MS - self._rested_us

    def run(self, us: int) -> None:
        self._rested_us += us

    def arrived(self, bottom: int, resting: bool) -> None:
        """After any move: where the piece is now."""
        if bottom < self._lowest:
            self._reach(bottom)
        self._has_rested |= resting

    def fell(self) -> None:
        if self._rules.locking is Locking.TIMER:
            self._rested_us = 0

    def turned(self, upward: bool) -> None:
        if self._moves_reset():
            self._rested_us = 0
        if upward or self._moves_reset():
            self.resets -= 1

    def new_slide(self) -> None:
        self._slide_paid = False

    def shifted(self) -> None:
        if self._moves_reset():
            self._rested_us = 0
            if not self._slide_paid:
                self.resets -= 1
                self._slide_paid = True

    def _moves_reset(self) -> bool:
        return self._has_rested and self.resets > 0 and self._rules.locking is Locking.RESETS
