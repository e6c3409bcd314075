"""The three timers that move a piece with no new press: repeat, fall and lock.

Time is whole microseconds. Each timer is a value that says how long until it is due, and gives the
timer that it becomes. Running for a and then b always gives what running for a + b does. A timer
whose move is blocked keeps its beat without ever being due, so waiting at a wall costs no work.
"""

from __future__ import annotations

import math
from functools import lru_cache
from typing import NamedTuple

from ..rules import Locking, Rules
from ..rules.handling import Handling

US_PER_MS = 1000
NEVER = 2**63  # a wait


class RepeatTimer(NamedTuple):
    """A held left or right: DAS, then ARR. The newer of two held directions wins."""

    direction: int = 0  # -1 for left, 1 for right, 0 for neither
    wait: int = 0

    @staticmethod
    @lru_cache(maxsize=8)
    def started(direction: int, wait_ms: int) -> RepeatTimer:
        return RepeatTimer(direction, max(0, wait_ms) * US_PER_MS)

    def repeated(self, handling: Handling) -> RepeatTimer:
        return RepeatTimer(self.direction, handling.arr_ms * US_PER_MS)

    def cut(self, handling: Handling) -> RepeatTimer:
        """A piece has come, or turned."""
        return RepeatTimer(self.direction, max(self.wait, handling.das_cut_ms * US_PER_MS))

    def run(self, us: int, handling: Handling, blocked: bool) -> RepeatTimer:
        wait = self.wait - us
        if blocked and wait <= 0:
            beat = handling.arr_ms * US_PER_MS
            wait = (wait % beat or beat) if beat else 0
        return RepeatTimer(self.direction, wait)


class FallTimer(NamedTuple):
    """Gravity. Soft drop makes this timer run faster, so a part-fallen row is never lost."""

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


class LockTimer(NamedTuple):
    """One piece's lock delay, which runs only while it rests.

    Resets come back only at a new lowest row, and every upward kick costs one in any rule set.
    There are only so many rows, so no input can stall a piece for ever. Manual locking is the
    exception: the timer is never due, and nothing costs a reset.
    """

    lowest: int  # row that the piece has reached
    resets: int
    has_rested: bool
    rested_us: int = 0
    slide_paid: bool = False  # a held slide costs one reset, however far it goes

    def wait(self, rules: Rules) -> int:
        """Only for a piece that rests."""
        if rules.locking is Locking.MANUAL:
            return NEVER
        if limits_moves(rules) and not self.resets:
            return 0
        return rules.lock_delay_ms * US_PER_MS - self.rested_us

    def run(self, us: int) -> LockTimer:
        return self._replace(rested_us=self.rested_us + us)

    def arrived(self, bottom: int, resting: bool, rules: Rules) -> LockTimer:
        """After any move: where the piece is now."""
        if bottom < self.lowest:
            return LockTimer(bottom, rules.lock_resets, resting)
        return self._replace(has_rested=True) if resting and not self.has_rested else self

    def fell(self, rules: Rules) -> LockTimer:
        return self._replace(rested_us=0) if rules.locking is Locking.TIMER else self

    def turned(self, upward: bool, rules: Rules) -> LockTimer:
        if self._moves_reset(rules):
            return self._replace(rested_us=0, resets=self.resets - 1)
        costs = upward and rules.locking is not Locking.MANUAL
        return self._replace(resets=self.resets - 1) if costs else self

    def shifted(self, rules: Rules) -> LockTimer:
        if not self._moves_reset(rules):
            return self
        cost = 0 if self.slide_paid else 1
        return self._replace(rested_us=0, resets=self.resets - cost, slide_paid=True)

    def _moves_reset(self, rules: Rules) -> bool:
        return self.has_rested and self.resets > 0 and rules.locking is Locking.RESETS


def limits_moves(rules: Rules) -> bool:
    """Whether a resting piece has only so many moves."""
    return rules.locking is Locking.RESETS and rules.lock_resets > 0
