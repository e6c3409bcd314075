"""Keys become actions. Tab, the browser's shortcuts and a focused control's keys are left alone."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from .callbacks import Callbacks
from .controls import DEFAULT_KEYS, Action, Controls
from .dom import DomEvent, Element, closest, embedded

CONFIRM_KEYS = ("Enter", "NumpadEnter", "Space")
FIELDS = "dialog, input, select, textarea"


class Keyboard:
    """Listens on `target`: the window, or an element that takes the focus."""

    def __init__(self, callbacks: Callbacks, target: Element, controls: Controls) -> None:
        self._target = target
        self._controls = controls
        self.bind(DEFAULT_KEYS)
        self.on_key: Callable[[str, DomEvent], None] = lambda code, event: None  # sees every key
        self.blocked: Callable[[], bool] = lambda: False  # then every key is the browser's
        self.confirming = ":not(*)"  # selects controls on which Enter and Space still confirm
        self._taken: dict[str, Action | None] = {}  # keys that are down, and ours until they are up
        callbacks.on(target, "keydown", self._key_down)
        callbacks.on(target, "keyup", self._key_up)

    def bind(self, keys: Mapping[Action, Sequence[str]]) -> None:
        self._actions = {code: action for action, codes in keys.items() for code in codes}
        if embedded():  # where Shift is on its way to Shift+Tab, and out of the frame
            for code in ("ShiftLeft", "ShiftRight"):
                self._actions.pop(code, None)

    def _key_down(self, event: DomEvent) -> None:
        code = getattr(event, "code", "")  # autofill sends a keydown with none
        if not code:
            return
        self.on_key(code, event)
        if event.metaKey:
            # macOS sends no keyup while Command is held, so every key would stick.
            for held in list(self._taken):
                self._let_go(held, event.timeStamp)
        elif code == "Tab" or self._is_shortcut(event) or self.blocked():
            pass
        elif (code in self._taken) if event.repeat else self._take(code, event):
            self._taken.setdefault(code, None)
            event.preventDefault()

    def _is_shortcut(self, event: DomEvent) -> bool:
        """Control and Alt make shortcuts, unless the player has made game keys of them."""
        return bool(
            (event.ctrlKey and self._actions.keys().isdisjoint(("ControlLeft", "ControlRight")))
            or (event.altKey and self._actions.keys().isdisjoint(("AltLeft", "AltRight")))
        )

    def _take(self, code: str, event: DomEvent) -> bool:
        action, controls = self._actions.get(code), self._controls
        if controls.ignores_presses:
            return action is not None or code in CONFIRM_KEYS
        if self._belongs_to_focus(code, event) and event.target != self._target:
            return False
        if code in CONFIRM_KEYS and controls.confirm():
            return True
        if action is None or not controls.wants(action):
            return False
        self._taken[code] = action
        controls.press(code, action, event.timeStamp)
        return True

    def _key_up(self, event: DomEvent) -> None:
        if (code := event.code) in self._taken:
            # Or the Space that ended a game would press whichever button has the focus now.
            event.preventDefault()
            self._let_go(code, event.timeStamp)

    def _let_go(self, code: str, at_ms: float) -> None:
        if (action := self._taken.pop(code)) is not None:
            self._controls.release(code, action, at_ms)

    def _belongs_to_focus(self, code: str, event: DomEvent) -> bool:
        if code not in CONFIRM_KEYS:
            return bool(closest(event, FIELDS))
        return bool(closest(event, f"{FIELDS}, a, button")) and not closest(event, self.confirming)
