"""The timed game: buttons and elapsed time go in, events come out.

The rules, handling, seed and timed inputs fix the whole game. Time moves from one due timer to
the next, never in frames, so `advance(a)` then `advance(b)` is exactly `advance(a + b)`. When a
call returns, nothing is left that is due.
"""

from __future__ import annotations

import copy
from collections.abc import Callable
from typing import TYPE_CHECKING

from . import events
from .board import Board
from .dealer import SEED_BITS
from .events import Ending, Event
from .falling import Falling
from .handling import DIRECTIONS, MAX_DELAY_MS, TURNS, Button, Handling
from .pieces import Piece, dropped
from .position import Position
from .rules import Locking, Rules
from .tape import Action, Tape
from .text import render
from .timers import US_PER_MS, FallTimer, RepeatTimer

if TYPE_CHECKING:
    from .replay import Replay

DEFAULT_HANDLING = Handling()
SHIFTED = {direction: events.Shifted(direction) for direction in (-1, 1)}
MAX_ATTACK = 1000
MAX_WAITING = 100  # attacks, which is more than any field has room for; the rest join the last


class Game(Position):
    """One game. Read its attributes freely; change it only through its methods."""

    def __init__(
        self,
        rules: Rules,
        seed: int = 0,
        *,
        handling: Handling = DEFAULT_HANDLING,
        board: Board | None = None,
        queue: str = "",
    ) -> None:
        if type(seed) is not int or seed.bit_length() > SEED_BITS:
            raise ValueError(f"seed = {seed!r}: must be a whole number of at most {SEED_BITS} bits")
        board, queue = rules.fitted(board or Board.empty()), "".join(queue.upper().split())
        super().__init__(rules, seed, board, queue)
        self.seed = seed
        self.handling = handling
        self._start = (handling, board, queue)
        self._tape = Tape()
        self._down: set[Button] = set()
        self._now = 0  # microseconds, as are the next two
        self._clear_ends = 0
        self._guard_ends = 0
        self._repeat = RepeatTimer()
        self._fall = FallTimer()
        self._falling: Falling | None = None
        self._set_fall_rate()
        self._play(self._next_piece())
        self._run(0)

    # What there is to see

    @property
    def piece(self) -> Piece | None:
        """The piece in play. There is none during a clear delay, or once the game is over."""
        return self._falling.piece if self._falling else None

    @property
    def ghost(self) -> Piece | None:
        """Where the piece would land, if the rules show that."""
        piece = self.piece
        return dropped(self.board, piece) if piece and self.rules.ghost else None

    @property
    def time_ms(self) -> int:
        """How long the game has run. It stops when the game is over."""
        return -(-self._now // US_PER_MS)

    @property
    def quiet_ms(self) -> int | None:
        """In how long something will happen with no input, if anything ever will."""
        falling, direction = self._falling, self._repeat.direction
        can_shift = bool(falling and direction and falling.can_shift(direction))
        wait, fire = self._next_timer(falling, can_shift)
        waits = [-(-wait // US_PER_MS)] if fire else []
        if self.rules.goal.time_ms:
            waits.append(self.rules.goal.time_ms - self.time_ms)
        return None if self.over else min(waits, default=None)

    def replay(self) -> Replay:
        from .replay import Replay  # which imports this module, to play itself

        return Replay(self.rules, self.seed, *self._start, self.time_ms, self._tape.copy())

    def copy(self) -> Game:
        """A game that is the same so far, and can go its own way."""
        twin = copy.copy(self)
        twin._tape, twin._falling = self._tape.copy(), self._falling and self._falling.copy()
        for name in ("_down", "_repeat", "_fall", "_events", "_history"):
            setattr(twin, name, copy.copy(getattr(self, name)))
        return twin

    def __str__(self) -> str:
        return render(self)

    def _repr_svg_(self) -> str:
        from . import svg  # which imports this module

        return svg.render(self)

    # What there is to do

    def press(self, button: Button) -> list[Event]:
        """Every call is a fresh press, whether or not the button was released before."""
        button = button if type(button) is Button else Button(button)
        if self.ending or not self.rules.allows(button):
            return []
        self._tape.record(self.time_ms, Action.PRESS, button)
        if button in DIRECTIONS:
            self._down.add(button)
            self._start_slide(DIRECTIONS[button])
        elif button is Button.SOFT_DROP:
            self._down.add(button)
            if not self._could_hover():
                self._fall.progress = 0
            self._set_fall_rate()
        if self._falling:
            self._act(button, self._falling)
        return self._after_input()

    def release(self, button: Button) -> list[Event]:
        button = button if type(button) is Button else Button(button)
        if self.ending or button not in self._down:
            return []
        self._tape.record(self.time_ms, Action.RELEASE, button)
        self._down.remove(button)
        if button is Button.SOFT_DROP:
            self._set_fall_rate()
        elif DIRECTIONS[button] == self._repeat.direction:
            other = Button.RIGHT if button is Button.LEFT else Button.LEFT
            self._start_slide(DIRECTIONS[other] if other in self._down else 0)
        return self._after_input()

    def advance(self, ms: int) -> list[Event]:
        if type(ms) is not int or ms < 0:
            raise ValueError(f"advance takes whole milliseconds, from 0 up, not {ms!r}")
        return self._run(ms * US_PER_MS)

    def charge(self, button: Button, held_ms: int) -> list[Event]:
        """Take over a left or right that went down `held_ms` ago, as during a countdown."""
        if button not in DIRECTIONS or type(held_ms) is not int or held_ms < 0:
            raise ValueError(
                f"charge takes left or right and whole ms, not {button!r}, {held_ms!r}"
            )
        if self.over:
            return []
        self._tape.record(self.time_ms, Action.CHARGE, button, min(held_ms, MAX_DELAY_MS))
        self._down.add(button)
        self._start_slide(DIRECTIONS[button], held_ms)
        return self._run(0)

    def undo(self) -> list[Event]:
        """Take back the piece that locked last, where the rules allow it. Time runs on."""
        pieces = 2 if self._falling else 1
        if self.over or len(self._history) < pieces:
            return []
        self._tape.record(self.time_ms, Action.UNDO)
        self._take_back(pieces)
        self._play(self._next_piece())
        return self._run(0)

    def receive(self, rows: int) -> list[Event]:
        """Be attacked. The garbage waits, and rises when a piece next locks without clearing."""
        if type(rows) is not int or not 0 <= rows <= MAX_ATTACK:
            raise ValueError(f"receive takes whole rows, from 0 to {MAX_ATTACK}, not {rows!r}")
        if self.over or not rows:
            return []
        self._tape.record(self.time_ms, Action.RECEIVE, Button.LEFT, rows)
        joined = sum(self.waiting[MAX_WAITING - 1 :]) + rows
        self.waiting = (*self.waiting[: MAX_WAITING - 1], joined)
        return [events.Attacked(rows)]

    def set_handling(self, handling: Handling) -> list[Event]:
        if self.over or handling == self.handling:
            return []
        self._tape.record(self.time_ms, Action.HANDLING, Button.LEFT, *handling.numbers())
        self.handling = handling
        self._set_fall_rate()
        return self._run(0)

    # Time

    def _after_input(self) -> list[Event]:
        """Most inputs leave the piece in the air with nothing due, and can skip the timers."""
        falling, repeat = self._falling, self._repeat
        if (
            falling
            and not falling.resting
            and not self._fall.due
            and (repeat.wait or not repeat.direction)
        ):
            happened, self._events = self._events, []
            return happened
        return self._run(0)

    def _run(self, us: int) -> list[Event]:
        """Let time pass, firing each timer as it comes due, and hand over what happened."""
        end = self._now + us
        if time_limit := self.rules.goal.time_ms * US_PER_MS:
            end = min(end, time_limit)
        while not self.ending:
            falling, direction = self._falling, self._repeat.direction
            can_shift = bool(falling and direction and falling.can_shift(direction))
            wait, fire = self._next_timer(falling, can_shift)
            elapsed = min(wait, end - self._now) if fire else end - self._now
            self._now += elapsed
            if direction:
                self._repeat.run(elapsed, self.handling, blocked=not can_shift)
            if falling:
                self._fall.run(elapsed, blocked=not self._can_step(falling))
                if falling.resting:
                    falling.lock_timer.run(elapsed)
            if fire and elapsed >= wait:
                fire()
            elif time_limit and self._now == time_limit:
                self._falling = None
                self._end(Ending.TIME_UP)
            else:
                break
        happened, self._events = self._events, []
        return happened

    def _next_timer(
        self, falling: Falling | None, can_shift: bool
    ) -> tuple[int, Callable[[], None] | None]:
        """How long until something is due, and what. On a tie the player's repeat goes first."""
        if not falling:
            return self._clear_ends - self._now, self._finish_clear
        wait = 0
        fire: Callable[[], None] | None = None
        if not self._can_step(falling):
            wait, fire = falling.lock_timer.wait(), lambda: self._lock_by_itself(falling)
        elif self._fall.rate:
            wait, fire = self._fall.wait(), lambda: self._step_down(falling)
        if can_shift and (not fire or self._repeat.wait <= wait):
            wait, fire = self._repeat.wait, lambda: self._repeat_shift(falling)
        return wait, fire

    def _can_step(self, falling: Falling) -> bool:
        """Whether a step down would do anything: move the piece, or lock it."""
        return not falling.resting or self.rules.locking is Locking.BLOCKED

    def _could_hover(self) -> bool:
        """Where moves are free, restarting the fall on a ledge would hold a piece up for ever."""
        falling = self._falling
        return bool(falling and falling.resting and not falling.lock_timer.limits_moves)

    def _set_fall_rate(self) -> None:
        soft = Button.SOFT_DROP in self._down
        self._fall.rate = self.handling.soft_drop_factor if soft else int(self.rules.gravity)

    # Moves

    def _act(self, button: Button, falling: Falling) -> None:
        if button in DIRECTIONS:
            if falling.can_shift(self._repeat.direction):
                self._shift(falling)
        elif button in TURNS:
            kicked = falling.turn(TURNS[button])
            self._events.append(events.Turned(kicked.kick) if kicked else events.TurnRefused())
        elif button is Button.SOFT_DROP:
            if self._can_step(falling):
                self._step_down(falling)
        elif button is Button.HARD_DROP:
            if self._now >= self._guard_ends:
                self._hard_drop(falling)
        elif self.can_hold:
            self._play(self._swap(falling.piece))

    def _start_slide(self, direction: int, held_ms: int = 0) -> None:
        self._repeat.start(direction, self.handling, held_ms)
        if self._falling:
            self._falling.lock_timer.new_slide()

    def _shift(self, falling: Falling) -> None:
        falling.shift(self._repeat.direction)
        self._events.append(SHIFTED[self._repeat.direction])

    def _repeat_shift(self, falling: Falling) -> None:
        self._repeat.repeated(self.handling)
        self._shift(falling)

    def _step_down(self, falling: Falling) -> None:
        soft = Button.SOFT_DROP in self._down
        if falling.resting:
            # Left down, soft drop would run the next piece into the stack as well.
            self._down.discard(Button.SOFT_DROP)
            self._set_fall_rate()
            self._lock_by_itself(falling)
            return
        falling.step_down()
        self._fall.stepped()
        if soft:
            self.score += self.rules.scoring.soft_drop
        self._events.append(events.Fell(soft))

    def _hard_drop(self, falling: Falling) -> None:
        rows = falling.drop()
        self.score += rows * self.rules.scoring.hard_drop
        self._events.append(events.HardDropped(falling.piece, rows))
        self._lock(falling)

    # From one piece to the next

    def _lock_by_itself(self, falling: Falling) -> None:
        self._guard_ends = self._now + self.handling.hard_drop_guard_ms * US_PER_MS
        self._lock(falling)

    def _lock(self, falling: Falling) -> None:
        self._falling = None
        if self._settle(falling.piece, falling.spin, self.time_ms):
            self._clear_ends = self._now + self.rules.clear_delay_ms * US_PER_MS
        elif not self.over:
            self._play(self._next_piece())

    def _finish_clear(self) -> None:
        self._remove_rows()
        self._play(self._next_piece())

    def _play(self, piece: Piece | None) -> None:
        self._falling = piece and Falling(self.board, piece, self.rules)
        self._fall.progress = 0
        self._fall.row_us = self.rules.row_us_at(self.lines)
