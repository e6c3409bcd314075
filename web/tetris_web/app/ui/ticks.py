"""Round numbers for the axes of charts."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import count

_CLOCK_SECONDS = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800)
_HOUR_MS = 3_600_000


def decimal_steps(least: float = 1) -> Iterator[float]:
    """Yield 1, 2, 5, 10, 20 and so on, times `least`."""
    return (least * first * 10**power for power in count() for first in (1, 2, 5))


def clock_steps() -> Iterator[float]:
    """Yield the times that are round on a clock, in milliseconds, from a second up."""
    yield from (1000 * seconds for seconds in _CLOCK_SECONDS)
    yield from decimal_steps(_HOUR_MS)


def ticks_around(low: float, high: float, steps: Iterable[float], most: int) -> list[float]:
    """Return from two to `most` ticks, as close as `steps` allows, that take in both values."""
    for step in steps:
        first = int(low // step)
        last = max(first + 1, -int(-high // step))
        if last - first < most:
            break
    return [step * place for place in range(first, last + 1)]
