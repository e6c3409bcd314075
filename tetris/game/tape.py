"""A game's inputs in the order they came, packed as they are recorded.

`codes` has a byte for each input, and `numbers` has the milliseconds since the one before and any
amounts, seven bits to a byte. Kept apart they compress better, and a long game is saved without a
Python loop.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import islice
from typing import NamedTuple

from ..rules.handling import Button

BUTTONS = tuple(Button)
BUTTON_BITS = 3
MAX_NUMBER_BITS = 35
MAX_ATTACK = 1000  # rows


class Action(IntEnum):
    """Replays store these numbers."""

    PRESS = 0
    RELEASE = 1
    CHARGE = 2
    UNDO = 3  # of a piece, leaving the garbage that waits as it is
    HANDLING = 4
    RECEIVE = 5
    UNDO_GARBAGE = 6  # of a piece, and of what it did to the garbage
    REDO = 7
    LONG_HANDLING = 8  # with early presses or a DAS cut


ACTIONS = tuple(Action)
# How many numbers follow an input's time.
AMOUNTS = {Action.CHARGE: 1, Action.HANDLING: 4, Action.LONG_HANDLING: 6, Action.RECEIVE: 1}


class Input(NamedTuple):
    time_ms: int
    action: Action
    button: Button  # LEFT, which is 0, for an action that has none
    amounts: tuple[int, ...]


@dataclass
class Tape:
    codes: bytearray = field(default_factory=bytearray)
    numbers: bytearray = field(default_factory=bytearray)
    _last_ms: int = field(default=0, compare=False)

    def record(
        self, time_ms: int, action: Action, button: Button = Button.LEFT, *amounts: int
    ) -> None:
        self.codes.append(action << BUTTON_BITS | button)
        gap_ms, self._last_ms = time_ms - self._last_ms, time_ms
        if gap_ms > 0x7F:
            self._write(gap_ms)
        else:  # as nearly all are
            self.numbers.append(gap_ms)
        for amount in amounts:
            self._write(amount)

    def copy(self) -> Tape:
        return Tape(self.codes.copy(), self.numbers.copy(), self._last_ms)

    def __iter__(self) -> Iterator[Input]:
        """Raises ValueError where the bytes are not ones that `record` could have written."""
        numbers, time_ms = self._read(), 0
        for code in self.codes:
            action, button = divmod(code, 1 << BUTTON_BITS)
            gap = next(numbers, None)
            if gap is None or action >= len(ACTIONS):
                raise ValueError("an input is unknown or has no time")
            time_ms += gap
            wanted = AMOUNTS.get(ACTIONS[action], 0)
            amounts = tuple(islice(numbers, wanted)) if wanted else ()
            if len(amounts) < wanted:
                raise ValueError("an input is cut short")
            yield Input(time_ms, ACTIONS[action], BUTTONS[button], amounts)

    def _write(self, number: int) -> None:
        while number > 0x7F:
            self.numbers.append(number & 0x7F | 0x80)
            number >>= 7
        self.numbers.append(number)

    def _read(self) -> Iterator[int]:
        number = shift = 0
        for byte in self.numbers:
            number |= (byte & 0x7F) << shift
            shift += 7
            if byte < 0x80:
                yield number
                number = shift = 0
            elif shift >= MAX_NUMBER_BITS:
                raise ValueError("an input's time is too large")
