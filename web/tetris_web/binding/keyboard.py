"""Keys become actions. Tab, the browser's shortcuts and a focused control's keys are left alone."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

import js

from tetris import Button

from .callbacks import Callbacks
from .controls import DEFAULT_KEYS, Action, Command, Controls
from .dom import Element, embedded
from .letters import letter_of

CONFIRM_KEYS = ("Enter", "NumpadEnter", "Space")
KEPT_BY_A_FRAME = ("ShiftLeft", "ShiftRight")  # since Shift+Tab is the way out of one
# As scripts/shortcuts.js reports them: the keys that are held, and what has the focus.
SHIFT, CONTROL, ALT, META = 1, 2, 4, 8
ON_BUTTON, IN_FIELD = 1, 2
MODIFIERS = {"ControlLeft": CONTROL, "ControlRight": CONTROL, "AltLeft": ALT, "AltRight": ALT}
# With Control or Command, by the key's letter.
EDITING = {"Z": Command.UNDO, "Y": Command.REDO}


class Keyboard:
    """Listens on `target`, the window or an element that takes the focus, for its `controls`.

    `on_key` is told of each key that is pressed with nothing held. While `blocked` says so, every
    key is the browser's. `confirming` selects controls on which Enter and Space still confirm.
    """

    def __init__(
        self,
        callbacks: Callbacks,
        target: Element,
        controls: Controls,
        *,
        on_key: Callable[[str, str], None] = lambda code, typed: None,
        blocked: Callable[[], bool] = lambda: False,
        confirming: str = ":not(*)",
    ) -> None:
        self.controls, self._on_key, self._blocked = controls, on_key, blocked
        self._confirming = confirming
        self.bind(DEFAULT_KEYS)
        self._taken: dict[str, Action | None] = {}  # keys that are down, and ours until they are up
        listener = js.fourfoldShortcuts.keyListener(
            callbacks.proxy(self._key), "dialog, input, select, textarea", "a, button"
        )
        for kind in ("keydown", "keyup"):
            callbacks.listen(target, kind, listener)

    def bind(self, keys: Mapping[Action, Sequence[str]]) -> None:
        self._actions = {code: action for action, codes in keys.items() for code in codes}
        if embedded():
            for code in KEPT_BY_A_FRAME:
                self._actions.pop(code, None)
        # Control and Alt make shortcuts, unless the player has made game keys of them.
        bound = {MODIFIERS[code] for code in self._actions.keys() & MODIFIERS}
        self._shortcut_keys = sum({CONTROL, ALT, META} - bound)

    def _key(
        self, down: bool, code: str, typed: str, held: int, repeat: bool, focus: int, at_ms: float
    ) -> bool:
        """Says whether the key is ours."""
        if not down:
            # Or the Space that ended a game would press whichever button has the focus now.
            return code in self._taken and self._let_go(code, at_ms)
        if not held:
            self._on_key(code, typed)
        if held & META:
            # macOS sends no keyup while Command is held, so every key would stick.
            for other in list(self._taken):
                self._let_go(other, at_ms)
        if code in ("", "Tab") or self._blocked():  # autofill sends a keydown with no code
            return False
        modifiers = held & (CONTROL | ALT | META) & ~MODIFIERS.get(code, 0)
        # A game key may be held while the piece is moved, but Ctrl+R must never restart.
        moves = isinstance(self._actions.get(code), Button)
        if held & self._shortcut_keys or (modifiers and not moves):
            letter = letter_of(code, typed)
            return focus != IN_FIELD and not held & ALT and self._edit(letter, held, at_ms)
        if ours := code in self._taken if repeat else self._take(code, focus, at_ms, not modifiers):
            self._taken.setdefault(code, None)
        return ours

    def _edit(self, letter: str, held: int, at_ms: float) -> bool:
        action = EDITING.get(letter)
        if not (action and self.controls.wants(action)):
            return False
        self.controls.press("shortcut", Command.REDO if held & SHIFT else action, at_ms)
        return True

    def _take(self, code: str, focus: int, at_ms: float, may_confirm: bool) -> bool:
        action, controls = self._actions.get(code), self.controls
        if controls.ignores_presses:
            if action is not None:
                controls.ignore(action)
            return action is not None or code in CONFIRM_KEYS
        if code in CONFIRM_KEYS:
            if focus and not js.document.activeElement.closest(self._confirming):
                return False
            if may_confirm and controls.confirm():
                return True
        if action is None or (focus == IN_FIELD and code not in CONFIRM_KEYS):
            return False
        if wanted := controls.wants(action):
            self._taken[code] = action
            controls.press(code, action, at_ms)
        return wanted

    def _let_go(self, code: str, at_ms: float) -> bool:
        if (action := self._taken.pop(code)) is not None:
            self.controls.release(code, action, at_ms)
        return True
