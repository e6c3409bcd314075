"""One vocabulary for keys and touches: the engine's buttons, and the page's own commands."""

from __future__ import annotations

from enum import Enum
from typing import Protocol

from tetris import Button


class Command(Enum):
    PAUSE = "pause"
    RESTART = "restart"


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
}


class Controls(Protocol):
    """What an input device talks to. A source is one key or one finger."""

    def press(self, source: str, action: Action, at_ms: float) -> None: ...

    def release(self, source: str, at_ms: float) -> None: ...
