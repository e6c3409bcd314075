"""Read one finger's path on the board, from down to up, as moves.

A drag moves cell by cell, a tap turns, a flick down drops and a swipe up holds. Once a gesture has
moved the piece it is a drag, and can no longer end in any of the others.
"""

from __future__ import annotations

from tetris import Button, Rules

# Distances are CSS pixels.
TAP_SLOP = 10
TAP_MS = 400
FLICK_DISTANCE = 40
FLICK_MS = 250
FLICK_SPEED = 0.4  # a millisecond
STEEP = 1.5  # a path that goes this much further down or up than across is not sideways


class Gesture:
    def __init__(self, x: float, y: float, at_ms: float, cell: float) -> None:
        self._start = (x, y)
        self._start_ms = at_ms
        self._cell = cell
        self._x, self._y = x, y  # how far the piece has followed
        self._dragged = False
        self._left: tuple[float, float] | None = None  # how far down, and when, it first wandered

    def move(self, x: float, y: float, at_ms: float) -> list[Button]:
        across, down = x - self._start[0], y - self._start[1]
        if not self._left and max(abs(across), abs(down)) > TAP_SLOP:
            self._left = (down, at_ms)
        if not self._dragged and abs(down) > STEEP * abs(across) and self._may_flick(down, at_ms):
            return []
        return self._follow(x, y)

    def _follow(self, x: float, y: float) -> list[Button]:
        columns, rows = int((x - self._x) / self._cell), int(max(0, y - self._y) / self._cell)
        self._x += columns * self._cell
        self._y = min(self._y + rows * self._cell, y)
        moves = [Button.RIGHT] * columns + [Button.LEFT] * -columns + [Button.SOFT_DROP] * rows
        self._dragged |= bool(moves)
        return moves

    def end(self, x: float, y: float, at_ms: float) -> list[Button]:
        moves = self.move(x, y, at_ms)
        across, down, ms = x - self._start[0], y - self._start[1], at_ms - self._start_ms
        if self._dragged:
            return moves
        if not self._left:
            return [Button.ROTATE_CW] if ms <= TAP_MS else []
        if abs(down) <= STEEP * abs(across):
            return []
        if down <= -FLICK_DISTANCE:
            return [Button.HOLD]
        at_once = down >= FLICK_SPEED * ms and ms <= FLICK_MS
        after_a_rest = down - self._left[0] > TAP_SLOP and self._is_quick(down, at_ms)
        if down >= FLICK_DISTANCE and (at_once or after_a_rest):
            return [Button.HARD_DROP]
        return self._follow(x, y) if ms > FLICK_MS else []

    def _may_flick(self, down: float, at_ms: float) -> bool:
        return down < 0 or at_ms - self._start_ms <= FLICK_MS or self._is_quick(down, at_ms)

    def _is_quick(self, down: float, at_ms: float) -> bool:
        """Return whether the finger has gone down fast since it began to move."""
        from_down, from_ms = self._left or (down, at_ms)
        return at_ms - from_ms <= FLICK_MS and down - from_down >= FLICK_SPEED * (at_ms - from_ms)


def suited(moves: list[Button], rules: Rules, on_the_left: bool) -> list[Button]:
    """Fit a gesture's moves to the rules and to where it happened.

    Without hard drop a flick is soft drops, and a tap on the left turns the other way.
    """
    if moves == [Button.HARD_DROP] and not rules.hard_drop:
        return [Button.SOFT_DROP] * rules.height
    if moves == [Button.ROTATE_CW] and on_the_left and rules.rotate_ccw:
        return [Button.ROTATE_CCW]
    return moves
