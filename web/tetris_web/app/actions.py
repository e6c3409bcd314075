"""One vocabulary for keys and touches: the engine's buttons, and the page's own commands."""

from __future__ import annotations

from enum import Enum
from typing import Protocol

from tetris import Button, Rules


class Command(Enum):
    PAUSE = "pause"
    RESTART = "restart"
    UNDO = "undo"


Action = Button | Command

# By `event.code`, which is a key's place on the keyboard and not the letter on it.
DEFAULT_KEYS: dict[Action, tuple[str, ...]] = {
    Button.LEFT: ("ArrowLeft",),
    Button.RIGHT: ("ArrowRight",),
    Button.SOFT_DROP: ("ArrowDown",),
    Button.HARD_DROP: ("Space",),
    Button.ROTATE_CW: ("ArrowUp", "KeyX", "KeyR"),
    Button.ROTATE_CCW: ("KeyZ",),
    Button.ROTATE_180: ("KeyA",),
    Button.HOLD: ("KeyC", "ShiftLeft", "ShiftRight"),
    Command.PAUSE: ("KeyP", "Escape"),
    Command.RESTART: ("Backspace",),
    Command.UNDO: ("KeyU",),
}
ACTIONS = {action.name: action for action in DEFAULT_KEYS}


def allowed(action: Action, rules: Rules) -> bool:
    return (
        rules.allows(action)
        if isinstance(action, Button)
        else rules.undo or action is not Command.UNDO
    )


class Controls(Protocol):
    """What an input device talks to. A source is one key or one finger."""

    @property
    def deaf(self) -> bool:
        """While it is, presses are swallowed."""

    def wants(self, action: Action) -> bool:
        """Whether the action means anything just now. If not, its key is the browser's."""

    def confirm(self) -> bool:
        """Enter or Space: do the obvious thing, and say whether there was one."""

    def press(self, source: str, action: Action, at_ms: float) -> None: ...

    def release(self, source: str, at_ms: float) -> None: ...
