"""The timed game: buttons and elapsed time go in, events come out.

The rules, handling, seed and timed inputs fix the whole game. Time moves from one due timer to
the next, never in frames, so `advance(a)` then `advance(b)` is exactly `advance(a + b)`. When a
call returns, nothing is left that is due.
"""

from __future__ import annotations

import copy
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING

from . import events
from .board import Board, BoardError, Tile
from .dealer import SEED_BITS, Dealer, Dice, Stream
from .events import Ending, Event
from .falling import Falling
from .garbage import messy_board
from .handling import DIRECTIONS, MAX_DELAY_MS, TURNS, Button, Handling
from .pieces import Piece, dropped, fits, moved
from .rules import Locking, Rules
from .scoring import Streak
from .tape import Action, Tape
from .text import render
from .timers import US_PER_MS, FallTimer, RepeatTimer

if TYPE_CHECKING:
    from .replay import Replay

DEFAULT_HANDLING = Handling()
MAX_UNDO = 200
# The attributes that undo puts back. Each holds a value that never changes.
POSITION = ("board", "held", "score", "lines", "line_times_ms", "pieces", "_dealt", "_streak")


class Game:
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
        self.rules = rules
        self.seed = seed
        self.handling = handling
        self.board = _starting_board(board, rules)
        self.held: Piece | None = None
        self.can_hold = rules.hold
        self.score = 0
        self.lines = 0
        self.pieces = 0  # how many have locked
        self.line_times_ms: tuple[int, ...] = ()  # in a race, when each line was cleared
        self.ending: Ending | None = None

        queue = "".join(queue.upper().split())
        self._start = (handling, self.board, queue)
        if rules.garbage_rows and not self.board.rows:
            self.board = messy_board(rules.width, rules.garbage_rows, Dice(seed, Stream.GARBAGE))
        self._tape = Tape()
        self._dealer = Dealer(rules, seed, queue)
        self._dealt = 0
        self._streak = Streak()
        self._down: set[Button] = set()
        self._now = 0  # microseconds, as are the next two
        self._clear_ends = 0
        self._guard_ends = 0
        self._repeat = RepeatTimer()
        self._fall = FallTimer()
        self._falling: Falling | None = None
        self._events: list[Event] = []
        self._positions: deque[tuple[object, ...]] = deque(maxlen=MAX_UNDO + 1)
        self._set_fall_rate()
        self._next_piece()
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
    def previews(self) -> tuple[Piece, ...]:
        return tuple([self._dealer[self._dealt + ahead] for ahead in range(self.rules.previews)])

    @property
    def level(self) -> int:
        return self.rules.level_at(self.lines)

    @property
    def over(self) -> bool:
        return self.ending is not None

    @property
    def time_ms(self) -> int:
        """How long the game has run. It stops when the game is over."""
        return -(-self._now // US_PER_MS)

    def replay(self) -> Replay:
        from .replay import Replay  # which imports this module, to play itself

        return Replay(self.rules, self.seed, *self._start, self.time_ms, self._tape.copy())

    def copy(self) -> Game:
        """A game that is the same so far, and can go its own way."""
        twin = copy.copy(self)
        twin._tape, twin._falling = self._tape.copy(), self._falling and self._falling.copy()
        for name in ("_down", "_repeat", "_fall", "_events", "_positions"):
            setattr(twin, name, copy.copy(getattr(self, name)))
        return twin

    def __str__(self) -> str:
        return render(self)

    # What there is to do

    def press(self, button: Button) -> list[Event]:
        """Every call is a fresh press, whether or not the button was released before."""
        button = Button(button)
        if self.over or not self.rules.allows(button):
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
        return self._run(0)

    def release(self, button: Button) -> list[Event]:
        button = Button(button)
        if self.over or button not in self._down:
            return []
        self._tape.record(self.time_ms, Action.RELEASE, button)
        self._down.remove(button)
        if button is Button.SOFT_DROP:
            self._set_fall_rate()
        elif DIRECTIONS[button] == self._repeat.direction:
            self._start_slide(sum(DIRECTIONS.get(other, 0) for other in self._down))
        return self._run(0)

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
        in_play = self._falling is not None
        if self.over or len(self._positions) <= in_play:
            return []
        self._tape.record(self.time_ms, Action.UNDO)
        if in_play:
            self._positions.pop()
        vars(self).update(zip(POSITION, self._positions.pop(), strict=True))
        self._events.append(events.Undone())
        self._next_piece()
        return self._run(0)

    def set_handling(self, handling: Handling) -> list[Event]:
        if self.over or handling == self.handling:
            return []
        self._tape.record(self.time_ms, Action.HANDLING, Button.LEFT, *handling.numbers())
        self.handling = handling
        self._set_fall_rate()
        return self._run(0)

    # Time

    def _run(self, us: int) -> list[Event]:
        """Let time pass, firing each timer as it comes due, and hand over what happened."""
        end = self._now + us
        if time_limit := self.rules.goal.time_ms * US_PER_MS:
            end = min(end, time_limit)
        while not self.over:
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
            self._hold(falling.piece)

    def _start_slide(self, direction: int, held_ms: int = 0) -> None:
        self._repeat.start(direction, self.handling, held_ms)
        if self._falling:
            self._falling.lock_timer.new_slide()

    def _shift(self, falling: Falling) -> None:
        falling.shift(self._repeat.direction)
        self._events.append(events.Shifted(self._repeat.direction))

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

    def _hold(self, piece: Piece) -> None:
        following = self.held or self._deal()
        self.held = Piece(piece.shape, 0, *piece.shape.spawn, piece.colour)
        self.can_hold = False
        self._events.append(events.Held(self.held))
        self._spawn(following)

    # From one piece to the next

    def _lock_by_itself(self, falling: Falling) -> None:
        self._guard_ends = self._now + self.handling.hard_drop_guard_ms * US_PER_MS
        self._lock(falling)

    def _lock(self, falling: Falling) -> None:
        piece, rules, level = falling.piece, self.rules, self.level
        board = self.board.with_cells(piece.cells, Tile(piece.name, piece.colour))
        rows = board.full_rows()
        perfect = board.bits.bit_count() == len(rows) * board.width
        self._streak, clear = self._streak.after(len(rows), falling.spin, perfect)
        points = rules.scoring.points(clear, level, rules.width)

        self.board, self._falling = board, None
        self.score += points
        self.lines += len(rows)
        self.pieces += 1
        self._events.append(events.Locked(piece, board, rows, clear, points, self.time_ms))
        if rows:
            self._clear_ends = self._now + rules.clear_delay_ms * US_PER_MS
            if rules.goal.is_race:
                self.line_times_ms += (self.time_ms,) * len(rows)
            if self.level > level:
                self._events.append(events.LevelUp(self.level))
            if rules.goal.reached(self.lines, board):
                self._remove_rows()
                self._end(Ending.GOAL)
            return
        if rules.lock_out and piece.bottom >= rules.height:
            self._top_out(Ending.LOCK_OUT)
        if not self.over:
            self._next_piece()

    def _finish_clear(self) -> None:
        self._remove_rows()
        self._next_piece()

    def _remove_rows(self) -> None:
        rows = self.board.full_rows()
        self.board = self.board.without_rows(rows)
        self._events.append(events.RowsRemoved(rows))

    def _next_piece(self) -> None:
        if self.rules.undo:
            self._positions.append(tuple(getattr(self, name) for name in POSITION))
        self.can_hold = self.rules.hold
        self._spawn(self._deal())

    def _deal(self) -> Piece:
        self._dealt += 1
        return self._dealer[self._dealt - 1]

    def _spawn(self, piece: Piece) -> None:
        if not fits(self.board, piece):
            self._top_out(Ending.BLOCK_OUT)
            if self.over:
                return
        if self.rules.spawn_above and fits(self.board, piece, 0, -1):
            piece = moved(piece, 0, -1)
        self._falling = Falling(self.board, piece, self.rules)
        self._fall.progress = 0
        self._fall.row_us = self.rules.row_us_at(self.lines)
        self._events.append(events.Spawned(piece, self.board))

    def _top_out(self, ending: Ending) -> None:
        if self.rules.top_out:
            self._end(ending)
        else:
            self.board = Board.empty(self.rules.width)
            self._events.append(events.Wiped())

    def _end(self, ending: Ending) -> None:
        self.ending, self._falling = ending, None
        self._events.append(events.GameOver(ending))


def _starting_board(board: Board | None, rules: Rules) -> Board:
    if board is None or not board.rows:
        return Board.empty(rules.width)
    if board.width != rules.width:
        raise BoardError(f"the board is {board.width} wide, but the rules have width {rules.width}")
    room = rules.height + rules.hidden_rows
    if board.height > room:
        raise BoardError(f"the board has {board.height} rows, but the rules have room for {room}")
    return board
