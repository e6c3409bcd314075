"""A piece's moves as the game makes them, with its lock timer: exact, and slower than geometry.

A piece may lock or lose its upward kicks on the way. The quick searches ignore that, and turn to
this one only when a way may be longer than the piece's spare moves.
"""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Iterator

from ..geometry.pieces import fits
from ..rules import Locking, Rules
from ..rules.handling import DIRECTIONS, TURNS, Button, Taps
from .falling import Falling
from .lock_timer import LockTimer

MOVES = (*TURNS, *DIRECTIONS, Button.SOFT_DROP)


def locks_at_once(falling: Falling, rules: Rules) -> bool:
    waits = falling.resting and rules.locking is not Locking.BLOCKED
    return waits and falling.lock_timer.wait(rules) <= 0


def tapped(falling: Falling, buttons: Taps, rules: Rules) -> Falling | None:
    """Return the piece after these taps; None if one is blocked, or comes after it has locked."""
    for button in buttons:
        if locks_at_once(falling, rules) or not (moved := _moved(falling, button, rules)):
            return None
        falling = moved
    return falling


def every_way(start: Falling, rules: Rules) -> Iterator[tuple[Taps, Falling]]:
    """Yield the taps to each place that the piece can get to, and the piece there, nearest first.

    A place is searched from again if a longer way gets there with more moves left.
    """
    queue = deque[tuple[Taps, Falling]]([((), start)])
    timers = defaultdict(list, {start.piece[1:4]: [start.lock_timer]})
    yield queue[0]
    while queue:
        buttons, falling = queue.popleft()
        if locks_at_once(falling, rules):
            continue
        for button in MOVES:
            if moved := _moved(falling, button, rules):
                way, known = ((*buttons, button), moved), timers[moved.piece[1:4]]
                if new := not any(_allows_as_much(timer, moved.lock_timer) for timer in known):
                    known.append(moved.lock_timer)
                    queue.append(way)
                if new or moved.resting:  # a known place may be new as a spin, or as none
                    yield way


def _moved(falling: Falling, button: Button, rules: Rules) -> Falling | None:
    if button in TURNS:
        return falling.turned(TURNS[button], rules) if rules.allows(button) else None
    if button not in DIRECTIONS:
        return None if falling.resting else falling.stepped_down(rules)
    if not fits(falling.board, falling.piece, DIRECTIONS[button]):
        return None
    if falling.lock_timer.slide_paid:  # each tap is a slide of its own
        falling = falling._replace(lock_timer=falling.lock_timer._replace(slide_paid=False))
    return falling.shifted(DIRECTIONS[button], rules)


def _allows_as_much(timer: LockTimer, other: LockTimer) -> bool:
    return (
        timer.resets >= other.resets
        and timer.lowest >= other.lowest
        and timer.has_rested <= other.has_rested
    )
