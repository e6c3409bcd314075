"""Read a gamepad with the standard mapping, and find what was pressed and released."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from tetris import Button
from tetris.rules.handling import TURNS

from .controls import Action, Command

# The standard mapping's buttons, in its order.
NAMES = ("a", "b", "x", "y", "lb", "rb", "lt", "rt", "back", "start", "ls", "rs")
DIRECTIONS = ("up", "down", "left", "right")
ACTIONS: dict[str, Action] = {
    "left": Button.LEFT,
    "right": Button.RIGHT,
    "down": Button.SOFT_DROP,
    "up": Button.HARD_DROP,
    "a": Button.ROTATE_CW,
    "b": Button.ROTATE_CCW,
    "x": Button.ROTATE_CCW,
    "y": Button.ROTATE_180,
    "lb": Button.HOLD,
    "rb": Button.HOLD,
    "lt": Command.UNDO,
    "ls": Command.REDO,
    "rt": Command.HINT,
    "back": Command.RESTART,
    "start": Command.PAUSE,
}
# Presses from one poll apply as hold, turns, moves, soft drop, hard drop; then the commands.
ORDER = (
    Button.HOLD,
    *TURNS,
    Button.LEFT,
    Button.RIGHT,
    Button.SOFT_DROP,
    Button.HARD_DROP,
    *Command,
)
# A stick must lean further to press than to stay pressed, or it would chatter at the edge.
PRESS, STAY = 0.6, 0.4
STRAIGHT = 0.3  # a stick that leans further than this to a side is not straight up


class PadState:
    def __init__(self, actions: Mapping[str, Action] = ACTIONS) -> None:
        self._actions = actions
        self.down: set[str] = set()

    def read(self, buttons: Sequence[bool], *axes: float) -> tuple[list[str], list[str]]:
        """Return the names newly released, and those newly pressed."""
        x, y = [*axes, 0, 0][:2]  # the left stick
        down = {name for name, on in zip(NAMES + DIRECTIONS, buttons, strict=False) if on}
        for name, lean in zip(DIRECTIONS, (-y, y, -x, x), strict=True):
            if lean > (STAY if name in self.down else PRESS):
                down.add(name)
        released, pressed = self.down - down, down - self.down
        # A thumb that rolls through a diagonal must not hard-drop, even once it straightens.
        if down & {"left", "right"} or abs(x) > STRAIGHT:
            pressed -= {n for n in ("up", "down") if self._actions.get(n) is Button.HARD_DROP}
        self.down = down
        return sorted(released), in_order(pressed, self._actions)


def in_order(names: Iterable[str], actions: Mapping[str, Action]) -> list[str]:
    return sorted(names, key=lambda name: (ORDER.index(actions.get(name, Command.HINT)), name))
