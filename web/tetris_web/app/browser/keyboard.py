"""Keys become actions. Tab, the browser's shortcuts and a focused control's keys are left alone."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

import js

from ..actions import Action, Controls
from .callbacks import Callbacks
from .dom import DomEvent, closest
from .host import embedded

CONFIRM_KEYS = ("Enter", "NumpadEnter", "Space")


class Keyboard:
    """`wants` says whether an action means anything just now, and `confirm` does the obvious."""

    def __init__(
        self,
        callbacks: Callbacks,
        controls: Controls,
        wants: Callable[[Action], bool],
        confirm: Callable[[float], bool],
    ) -> None:
        self._controls = controls
        self._wants = wants
        self._confirm = confirm
        self._actions: dict[str, Action] = {}
        self._taken: set[str] = set()  # keys that are down, and ours until they come up
        self.deaf = False  # while set, keys are swallowed
        callbacks.on(js.window, "keydown", self._key_down)
        callbacks.on(js.window, "keyup", self._key_up)

    def bind(self, keys: Mapping[Action, Sequence[str]]) -> None:
        self._actions = {code: action for action, codes in keys.items() for code in codes}
        if embedded():  # where Shift is on its way to Shift+Tab, and out of the frame
            for code in ("ShiftLeft", "ShiftRight"):
                self._actions.pop(code, None)

    def _key_down(self, event: DomEvent) -> None:
        code = event.code
        if event.metaKey:
            # macOS sends no keyup while Command is held, so every key would stick.
            for held in list(self._taken):
                self._let_go(held, event.timeStamp)
        elif event.ctrlKey or event.altKey or code == "Tab":
            pass
        elif (code in self._taken) if event.repeat else self._take(code, event):
            self._taken.add(code)
            event.preventDefault()

    def _take(self, code: str, event: DomEvent) -> bool:
        action = self._actions.get(code)
        if self.deaf:
            return action is not None or code in CONFIRM_KEYS
        if _belongs_to_focus(code, event):
            return False
        if code in CONFIRM_KEYS and self._confirm(event.timeStamp):
            return True
        if action is None or not self._wants(action):
            return False
        self._controls.press(code, action, event.timeStamp)
        return True

    def _key_up(self, event: DomEvent) -> None:
        if (code := event.code) in self._taken:
            # Or the Space that ended a game would press whichever button has the focus now.
            event.preventDefault()
            self._let_go(code, event.timeStamp)

    def _let_go(self, code: str, at_ms: float) -> None:
        self._taken.discard(code)
        self._controls.release(code, at_ms)


def _belongs_to_focus(code: str, event: DomEvent) -> bool:
    if code not in CONFIRM_KEYS:
        return bool(closest(event, "dialog, input, select, textarea"))
    # Enter or Space on the chosen mode plays it, as it does on a screen's main button.
    return bool(closest(event, "dialog, a, button, input, select, textarea")) and not closest(
        event, "#modes :checked, main > section .primary"
    )
