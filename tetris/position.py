"""The half of a game that goes from piece to piece: the stack, the queue, the totals, the end.

It knows nothing of timers or buttons. `Game` adds those, and calls on this when a piece locks,
is held, or is needed.
"""

from __future__ import annotations

from collections import deque

from . import events
from .attack import cancel
from .board import Board, Tile
from .dealer import Dealer, Dice, Stream
from .events import Ending, Event
from .garbage import messy_board, raised
from .pieces import Piece, Spin, entering, fits
from .rules import Rules
from .scoring import Streak

MAX_UNDO = 200
MAX_LINE_TIMES = 200
# The attributes that undo puts back. Each holds a value that never changes.
UNDONE = (
    "board",
    "held",
    "score",
    "lines",
    "line_times_ms",
    "pieces",
    "attack",
    "streak",
    "_dealt",
)


class Position:
    def __init__(self, rules: Rules, seed: int, board: Board, queue: str) -> None:
        if rules.garbage_rows and not board.rows:
            board = messy_board(rules.width, rules.garbage_rows, Dice(seed, Stream.GARBAGE))
        self.rules = rules
        self.board = board
        self.held: Piece | None = None
        self.can_hold = rules.hold
        self.score = 0
        self.lines = 0
        self.line_times_ms: tuple[int, ...] = ()  # in a race, when each of the first lines went
        self.pieces = 0  # how many have locked
        self.attack = 0  # rows, whether they were sent or cancelled others
        self.waiting: tuple[int, ...] = ()  # rows of each attack received, oldest first
        self.streak = Streak()
        self.ending: Ending | None = None
        self._dealer = Dealer(rules, seed, queue)
        self._dealt = 0
        self._risen = 0  # attacks
        self._history: deque[tuple[object, ...]] = deque(maxlen=MAX_UNDO + 1)
        self._events: list[Event] = []

    @property
    def previews(self) -> tuple[Piece, ...]:
        places = range(self._dealt, self._dealt + self.rules.previews)
        return tuple([piece for place in places if (piece := self._dealer[place])])

    @property
    def level(self) -> int:
        return self.rules.level_at(self.lines)

    @property
    def over(self) -> bool:
        return self.ending is not None

    def _next_piece(self) -> Piece | None:
        """Where it comes into play, unless the game ends instead."""
        if self.rules.undo:
            self._history.append(tuple(getattr(self, name) for name in UNDONE))
        piece = self._deal()
        if not piece:  # the queue is spent, so the held piece is the last
            piece, self.held = self.held, None
        if not piece:
            self._end(Ending.NO_MORE_PIECES)
            return None
        self.can_hold = self.rules.hold and bool(self.held or self._dealer[self._dealt])
        return self._enter(piece)

    def _swap(self, piece: Piece) -> Piece | None:
        following = self.held or self._deal()
        self.held = Piece(piece.shape, 0, *piece.shape.spawn, piece.colour)
        self.can_hold = False
        self._events.append(events.Held(self.held))
        return following and self._enter(following)

    def _deal(self) -> Piece | None:
        piece = self._dealer[self._dealt]
        self._dealt += piece is not None
        return piece

    def _enter(self, piece: Piece) -> Piece | None:
        if not fits(self.board, piece):
            self._top_out(Ending.BLOCK_OUT)
        if self.ending:
            return None
        piece = entering(self.board, piece, self.rules.spawn_above)
        self._events.append(events.Spawned(piece, self.board))
        return piece

    def _settle(self, piece: Piece, spin: Spin, time_ms: int) -> bool:
        """Lock a piece, and say whether it filled any rows. They stay until `_remove_rows`."""
        rules, level = self.rules, self.level
        self.board = board = self.board.with_cells(piece.cells, Tile(piece.name, piece.colour))
        rows = board.full_rows()
        perfect = board.bits.bit_count() == len(rows) * board.width
        self.streak, clear = self.streak.after(len(rows), spin, perfect)
        points, attack = rules.scoring.points(clear, level, rules.width), rules.attack.of(clear)
        sent, self.waiting = cancel(attack, self.waiting) if attack else (0, self.waiting)
        self.score += points
        self.lines += len(rows)
        self.pieces += 1
        self.attack += attack
        self._events.append(events.Locked(piece, board, rows, clear, points, sent, time_ms))

        if rows:
            if rules.goal.is_race and self.lines <= MAX_LINE_TIMES:
                self.line_times_ms += (time_ms,) * len(rows)
            if self.level > level:
                self._events.append(events.LevelUp(self.level))
            if rules.goal.reached(self.lines, board, clear):
                self._remove_rows()
                self._end(Ending.GOAL)
        elif rules.lock_out and piece.bottom >= rules.height:
            self._top_out(Ending.LOCK_OUT)
        elif self.waiting:
            self._raise_garbage()
        return bool(rows)

    def _remove_rows(self) -> None:
        rows = self.board.full_rows()
        self.board = self.board.without_rows(rows)
        self._events.append(events.RowsRemoved(rows))

    def _raise_garbage(self) -> None:
        room = self.rules.height + self.rules.hidden_rows
        attacks, self.waiting = self.waiting, ()
        for rows in attacks:
            if rising := min(rows, room - self.board.height):
                self.board = raised(self.board, rising, self._dealer.hole(self._risen))
                self._risen += 1
                self._events.append(events.GarbageRose(rising))
            if rising < rows:
                self._top_out(Ending.BURIED)
                return

    def _take_back(self, pieces: int) -> None:
        """Go back to just before a piece was dealt: 1 is the latest."""
        for _ in range(pieces):
            before = self._history.pop()
        vars(self).update(zip(UNDONE, before, strict=True))
        self._events.append(events.Undone())

    def _top_out(self, ending: Ending) -> None:
        if self.rules.top_out:
            self._end(ending)
        else:
            self.board = Board.empty(self.rules.width)
            self._events.append(events.Wiped())

    def _end(self, ending: Ending) -> None:
        self.ending = ending
        self._events.append(events.GameOver(ending))
