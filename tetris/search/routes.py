"""The presses that take a piece from where it is to a resting place, and lock it there."""

from __future__ import annotations

from collections import deque
from collections.abc import Collection, Iterator
from itertools import chain
from typing import NamedTuple

from ..geometry.board import Board, Cell
from ..geometry.pieces import Kicked, Piece, Spin, dropped, entering, fits, moved, spin_of, turned
from ..rules import Locking, Rules
from ..rules.handling import DIRECTIONS, TURNS, Button, Taps
from .falling import Falling
from .limits import MOVES, every_way, locks_at_once, tapped
from .lock_timer import LockTimer, spare_moves

Target = tuple[Piece, Spin]  # where a piece is to lock, and how
PLAIN_TURNS: tuple[Taps, ...] = (
    (),
    (Button.ROTATE_CW,),
    (Button.ROTATE_CCW,),
    (Button.ROTATE_180,),
    (Button.ROTATE_CW,) * 2,
    (Button.ROTATE_CW,) * 3,
)


class Start(NamedTuple):
    """The place and the state of a piece from which a search begins."""

    piece: Piece
    last_turn: Kicked | None = None  # if a turn left it there, which may count as a spin
    lock_timer: LockTimer | None = None  # if it is not as a new piece's would be there

    @staticmethod
    def of(board: Board, piece: Piece, rules: Rules) -> Start:
        """Return the start of a new piece like this one, where it comes into play."""
        spawned = Piece(piece.shape, 0, *piece.shape.spawn, piece.colour)
        return Start(entering(board, spawned, rules.spawn_above))

    @staticmethod
    def at(falling: Falling, rules: Rules) -> Start:
        """Return where a piece in play is, and what it has used of its lock timer."""
        timer = LockTimer(*falling.lock_timer[:3])  # a search takes no time, and holds no key
        unused = timer == (falling.piece.bottom, rules.lock_resets, falling.resting, 0, False)
        return Start(falling.piece, falling.last_turn, None if unused else timer)

    def falling(self, board: Board, rules: Rules) -> Falling:
        new = Falling.spawned(self.piece, board, rules)
        return new._replace(last_turn=self.last_turn, lock_timer=self.lock_timer or new.lock_timer)


def route(
    board: Board,
    rules: Rules,
    start: Piece,
    target: Piece,
    spin: Spin,
    last_turn: Kicked | None = None,
    lock_timer: LockTimer | None = None,
) -> Taps | None:
    """Return taps that lock the piece at the target, with no time between them, or None.

    Under rules with only a lock timer, the lock must then be waited for.
    """
    if not (way := _shortest_way(board, rules, ((), start, last_turn), target, spin)):
        return None
    buttons, piece, _ = way
    if len(buttons) - buttons.count(Button.SOFT_DROP) < spare_moves(rules, lock_timer):
        return buttons + _finish(rules, piece.bottom - target.bottom)
    falling = Start(start, last_turn, lock_timer).falling(board, rules)
    return routes_within_limits(falling, rules, [(target, spin)]).get((target, spin))


def routes_within_limits(
    start: Falling, rules: Rules, targets: Collection[Target]
) -> dict[Target, Taps]:
    """Return a route to each of the targets that the piece can reach before it locks."""
    wanted, found = {_outcome(*target): target for target in targets}, {}
    plain = (
        (buttons, tapped(start, buttons, rules))
        for piece, _ in targets
        for buttons, _, _ in _plain_drops(start.board, rules, ((), start.piece, None), piece)
    )
    for buttons, falling in chain(plain, every_way(start, rules)):
        if falling and (target := wanted.pop(_outcome(*falling.landing()), None)):
            rows = falling.piece.bottom - target[0].bottom
            finish = () if locks_at_once(falling, rules) else _finish(rules, rows)
            found[target] = buttons + finish
        if not wanted:
            break
    return found


def _outcome(piece: Piece, spin: Spin) -> tuple[frozenset[Cell], Spin]:
    return frozenset(piece.cells), spin


Way = tuple[Taps, Piece, Kicked | None]  # the presses, where they lead, and the turn they end on


def _shortest_way(board: Board, rules: Rules, here: Way, target: Piece, spin: Spin) -> Way | None:
    """Return a way to above the target, supposing that the piece has moves enough."""
    cells = set(target.cells)
    candidates = _plain_drops(board, rules, here, target) if spin is Spin.NONE else iter(())
    for way in chain(candidates, _everywhere(board, rules, here)):
        _, piece, turn = way
        landed = dropped(board, piece)
        spun = spin_of(board, turn) if turn and landed == piece else Spin.NONE
        if spun is spin and set(landed.cells) == cells:
            return way
    return None


def _plain_drops(board: Board, rules: Rules, here: Way, target: Piece) -> Iterator[Way]:
    """Yield the ways that turn and then shift. These are nearly all moves, and need no search."""
    start, wanted = here[1], target.shape.rotations[target.rotation]
    for turns in PLAIN_TURNS:
        form = start.shape.rotations[
            (start.rotation + sum(TURNS[button] for button in turns)) % len(start.shape.rotations)
        ]
        if form.mask == wanted.mask and (way := _follow(board, rules, here, turns)):
            dx = target.x + wanted.left - way[1].x - form.left
            if way := _follow(board, rules, way, (Button.RIGHT,) * dx + (Button.LEFT,) * -dx):
                yield way


def _everywhere(board: Board, rules: Rules, here: Way) -> Iterator[Way]:
    """Yield a way to every place, breadth first, so that the shortest come first."""
    start, queue = here[1], deque([here])
    seen = {start[1:4]}
    yield here
    while queue:
        way = queue.popleft()
        for button in MOVES:
            if following := _follow(board, rules, way, (button,)):
                if new := (place := following[1][1:4]) not in seen:
                    seen.add(place)
                    queue.append(following)
                if new or start.shape.t_spins:  # a known place may be new as a spin, or as none
                    yield following


def _follow(board: Board, rules: Rules, way: Way, buttons: Taps) -> Way | None:
    pressed, piece, last_turn = way
    for button in buttons:
        if button in TURNS:
            last_turn = turned(board, piece, TURNS[button], upward=rules.lock_resets > 0)
            if not (last_turn and rules.allows(button)):
                return None
            piece = last_turn.piece
        else:
            dx, dy = (DIRECTIONS[button], 0) if button in DIRECTIONS else (0, -1)
            if not fits(board, piece, dx, dy):
                return None
            piece, last_turn = moved(piece, dx, dy), None
    return pressed + buttons, piece, last_turn


def _finish(rules: Rules, rows: int) -> Taps:
    if rules.hard_drop:
        return (Button.HARD_DROP,)
    return (Button.SOFT_DROP,) * (rows + (rules.locking in (Locking.BLOCKED, Locking.MANUAL)))
