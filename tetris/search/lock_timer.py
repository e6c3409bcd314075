"""The lock timer, which says how long a piece may rest and how many moves it has left."""

from __future__ import annotations

import math
from typing import NamedTuple

from ..rules import Locking, Rules

US_PER_MS = 1000
NEVER = 2**63  # a wait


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
        """Return the microseconds until a resting piece locks."""
        if rules.locking is Locking.MANUAL:
            return NEVER
        if limits_moves(rules) and not self.resets:
            return 0
        return rules.lock_delay_ms * US_PER_MS - self.rested_us

    def run(self, us: int) -> LockTimer:
        return self._replace(rested_us=self.rested_us + us)

    def arrived(self, bottom: int, resting: bool, rules: Rules) -> LockTimer:
        """Return the timer after any move, given where the piece is now."""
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
    """Say whether a resting piece has only so many moves."""
    return rules.locking is Locking.RESETS and rules.lock_resets > 0


def spare_moves(rules: Rules, timer: LockTimer | None) -> float:
    """Return how many shifts and turns a piece can surely make. With no timer, it is a new one.

    Rules with no resets limit no moves. They have no upward kicks, which the searches know.
    """
    if not rules.lock_delay_ms and rules.locking in (Locking.TIMER, Locking.RESETS):
        return 0
    if not rules.lock_resets or rules.locking is Locking.MANUAL:
        return math.inf
    return timer.resets if timer else rules.lock_resets
