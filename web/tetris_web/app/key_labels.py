"""What to call a key. Keys are bound by place, so the letter depends on the keyboard's layout."""

from __future__ import annotations

import re
from collections.abc import Mapping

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
# The keys that type something, and so differ between layouts.
TYPING = re.compile(
    r"Key.|Digit.|Intl.+|Bracket.+|Backquote|Backslash|Comma|Equal|Minus|Period|Quote|Semicolon|Slash"
)


def key_label(code: str, layout: Mapping[str, str], texts: Texts) -> str:
    if typed := layout.get(code):
        # The capitals of ß and µ would read as SS and M.
        return typed.upper() if typed.upper().lower() == typed else typed
    if code == "Space":
        return texts("key.Space")
    if sided := re.fullmatch("(Shift|Control|Alt)(Left|Right)", code):
        return texts(f"key.{sided[2]}", key=texts(f"key.{sided[1]}"))
    return SYMBOLS.get(code) or re.sub("^(Key|Digit)", "", code).replace("Numpad", "Num ")
