"""The presses that take a piece from where it is to a resting place, and lock it there."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from ..geometry.board import Board
from ..geometry.pieces import Kicked, Piece, Spin, dropped, entering, fits, moved, spin_of, turned
from ..rules import Locking, Rules
from ..rules.handling import DIRECTIONS, TURNS, Button

Route = tuple[Button, ...]
PLAIN_TURNS: tuple[Route, ...] = (
    (),
    (Button.ROTATE_CW,),
    (Button.ROTATE_CCW,),
    (Button.ROTATE_180,),
    (Button.ROTATE_CW,) * 2,
    (Button.ROTATE_CW,) * 3,
)


class Start(NamedTuple):
    """Where a search begins."""

    piece: Piece
    last_turn: Kicked | None = None  # if a turn left it there, which may count as a spin

    @staticmethod
    def of(board: Board, piece: Piece, rules: Rules) -> Start:
        """Where a new piece like this one comes into play."""
        spawned = Piece(piece.shape, 0, *piece.shape.spawn, piece.colour)
        return Start(entering(board, spawned, rules.spawn_above))


def route(
    board: Board,
    rules: Rules,
    start: Piece,
    target: Piece,
    spin: Spin,
    last_turn: Kicked | None = None,
) -> Route | None:
    """Taps, with no time between them. Rules with only a lock timer must then be waited for."""
    cells, here = set(target.cells), ((), start, last_turn)
    candidates = _plain_drops(board, rules, here, target) if spin is Spin.NONE else iter(())
    for search in (candidates, _everywhere(board, rules, here)):
        for buttons, piece, turn in search:
            landed = dropped(board, piece)
            spun = spin_of(board, turn) if turn and landed == piece else Spin.NONE
            if spun is spin and set(landed.cells) == cells:
                return buttons + _finish(rules, piece.y - landed.y)
    return None


Way = tuple[Route, Piece, Kicked | None]  # the presses, where they lead, and the turn they end on


def _plain_drops(board: Board, rules: Rules, here: Way, target: Piece) -> Iterator[Way]:
    """Turn, then shift. This is nearly every move, and spares it the search."""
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
    """Breadth first, so the shortest ways come first."""
    start, queue = here[1], deque([here])
    seen = {start[1:4]}
    yield here
    while queue:
        way = queue.popleft()
        for button in (*TURNS, *DIRECTIONS, Button.SOFT_DROP):
            if following := _follow(board, rules, way, (button,)):
                if new := (place := following[1][1:4]) not in seen:
                    seen.add(place)
                    queue.append(following)
                if new or start.shape.t_spins:  # a known place may be new as a spin, or as none
                    yield following


def _follow(board: Board, rules: Rules, way: Way, buttons: Route) -> Way | None:
    pressed, piece, last_turn = way
    for button in buttons:
        if button in TURNS:
            last_turn = turned(board, piece, TURNS[button]) if rules.allows(button) else None
            if not last_turn:
                return None
            piece = last_turn.piece
        else:
            dx, dy = (DIRECTIONS[button], 0) if button in DIRECTIONS else (0, -1)
            if not fits(board, piece, dx, dy):
                return None
            piece, last_turn = moved(piece, dx, dy), None
    return pressed + buttons, piece, last_turn


def _finish(rules: Rules, rows: int) -> Route:
    if rules.hard_drop:
        return (Button.HARD_DROP,)
    return (Button.SOFT_DROP,) * (rows + (rules.locking in (Locking.BLOCKED, Locking.MANUAL)))
