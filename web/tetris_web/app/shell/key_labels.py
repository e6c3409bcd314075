"""What to call a key. Keys are bound by place, so the letter depends on the keyboard's layout."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from ..storage.settings import Preferences
from .texts import Texts

SYMBOLS = {
    "ArrowLeft": "←",
    "ArrowRight": "→",
    "ArrowUp": "↑",
    "ArrowDown": "↓",
    "Backspace": "⌫",
    "Escape": "Esc",
    "Comma": ",",
    "Period": ".",
    "Slash": "/",
}
# How the codes begin of the keys that type something, and so differ between layouts.
TYPING = (
    *("Key", "Digit", "Intl", "Bracket", "Backquote", "Backslash", "Comma"),
    *("Equal", "Minus", "Period", "Quote", "Semicolon", "Slash"),
)
SIDED = {
    key + side: (key, side) for key in ("Shift", "Control", "Alt") for side in ("Left", "Right")
}


def key_label(code: str, layout: Mapping[str, str], texts: Texts) -> str:
    if typed := layout.get(code):
        # The capitals of ß and µ would read as SS and M.
        return typed.upper() if typed.upper().lower() == typed else typed
    if code == "Space":
        return texts("key.Space")
    if code in SIDED:
        key, side = SIDED[code]
        return texts(f"key.{side}", key=texts(f"key.{key}"))
    return SYMBOLS.get(code) or _bare(code).replace("Numpad", "Num ")


def _bare(code: str) -> str:
    return code.removeprefix("Key").removeprefix("Digit")


class KeyLabels:
    """Learns what the keys type: from the browser, or where that will not say, by watching."""

    def __init__(self, preferences: Preferences, texts: Texts) -> None:
        self._preferences, self._texts = preferences, texts
        self._told: dict[str, str] = {}
        self._seen: dict[str, str] = {}

    def label(self, code: str) -> str:
        return key_label(code, self._layout, self._texts)

    def learn(self, layout: Iterable[tuple[str, str]]) -> None:
        self._told = {code: typed for code, typed in layout if code.startswith(TYPING)}
        self._preferences.tell_listeners()

    def watch(self, code: str, typed: str) -> None:
        """Learn what a key types, from a press with no Shift or Alt."""
        typed = typed.lower()
        if len(typed) == 1 and self._seen.get(code) != typed and code.startswith(TYPING):
            known = self._layout.get(code, _bare(code).lower())
            self._seen[code] = typed
            if typed != known:
                labels = {**self._preferences.now.key_labels, code: typed}
                self._preferences.change(key_labels=labels)

    @property
    def _layout(self) -> dict[str, str]:
        return {**self._preferences.now.key_labels, **self._told, **self._seen}
