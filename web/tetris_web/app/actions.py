"""One vocabulary for keys and touches: the engine's buttons, and the page's own commands."""

from __future__ import annotations

from enum import Enum
from typing import Protocol

from tetris import Button, Rules


class Command(Enum):
    PAUSE = "pause"
    RESTART = "restart"
    UNDO = "undo"
    HINT = "hint"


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
    Command.HINT: ("KeyH",),
}
# For two people at one keyboard: the left player's, then the right's, in the order of Button.
TWO_PLAYER_KEYS = [
    dict(zip(Button, codes.split(), strict=True))
    for codes in (
        "KeyA KeyD KeyS KeyW KeyV KeyC KeyB KeyQ",
        "ArrowLeft ArrowRight ArrowDown ArrowUp Period Comma Slash KeyM",
    )
]
ACTIONS = {action.name: action for action in DEFAULT_KEYS}


def allowed(action: Action, rules: Rules) -> bool:
    if isinstance(action, Button):
        return rules.allows(action)
    return rules.undo or action not in (Command.UNDO, Command.HINT)  # help is for easy-going rules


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
