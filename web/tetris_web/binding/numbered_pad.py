"""Read a gamepad without the standard mapping, whose controls are known only by their numbers.

They are named "button 3", "axis 1 -" and "hat 10 up", counting from 1. None is bound by default,
since a number may mean any button or pedal.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from tetris import Button

from .controls import Action, Command
from .pad_state import ACTIONS, PRESS, STAY, STRAIGHT, in_order

# A hat is one axis with eight steps from -1 to 1, clockwise from up. At rest it is beyond 1.
HAT_STEPS = ("up", "up right", "right", "down right", "down", "down left", "left", "up left")
HAT_AXIS = 10  # in Chromium, when it is the last; and it reads 0 until it is first used
MENU_NAMES: dict[Action | None, str] = {
    Button.LEFT: "left",
    Button.RIGHT: "right",
    Button.SOFT_DROP: "down",
    Button.HARD_DROP: "a",
    Button.ROTATE_CW: "a",
    Button.ROTATE_CCW: "b",
    Command.PAUSE: "start",
}


def is_numbered(name: str) -> bool:
    return " " in name


def menu_name(name: str, actions: Mapping[str, Action]) -> str:
    """Return the standard button that a control stands for in a menu, going by its binding."""
    if not is_numbered(name):
        return name
    standard = MENU_NAMES.get(actions.get(name), "")
    return "up" if standard == "a" and not name.startswith("button") else standard


class NumberedPad:
    """The controls that are down on a gamepad with no standard mapping.

    What is down at the first reading is no press, since a pedal rests at one end of its axis.
    """

    def __init__(self, actions: Mapping[str, Action] = ACTIONS) -> None:
        self._actions = actions
        self._hats: set[int] = set()
        self._was_read = False
        self.down: set[str] = set()

    def read(self, buttons: Sequence[bool], *axes: float) -> tuple[list[str], list[str]]:
        """Return the names newly released, and those newly pressed."""
        down = {f"button {number}" for number, on in enumerate(buttons, 1) if on}
        for number, value in enumerate(axes, 1):
            if abs(value) > 1.1 or number == HAT_AXIS == len(axes):
                self._hats.add(number)
            down |= _hat(number, value) if number in self._hats else self._axis(number, value)
        released, pressed = self.down - down, down - self.down if self._was_read else set()
        # A thumb that rolls through a diagonal must not hard-drop.
        sideways = any(self._actions.get(name) in (Button.LEFT, Button.RIGHT) for name in down)
        for name in [name for name in pressed if self._actions.get(name) is Button.HARD_DROP]:
            leans = name.startswith("axis 2 ") and abs(axes[0]) > STRAIGHT
            if leans or (sideways and not name.startswith("button")):
                pressed.remove(name)
        self.down, self._was_read = down, True
        return sorted(released), in_order(pressed, self._actions)

    def _axis(self, number: int, value: float) -> set[str]:
        name = f"axis {number} {'+' if value > 0 else '-'}"
        return {name} if abs(value) > (STAY if name in self.down else PRESS) else set()


def _hat(number: int, value: float) -> set[str]:
    step = round(place := (value + 1) * (len(HAT_STEPS) - 1) / 2)
    if step not in range(len(HAT_STEPS)) or abs(place - step) > 0.25:
        return set()
    return {f"hat {number} {way}" for way in HAT_STEPS[step].split()}
