"""Find the letter that a key stands for in a shortcut, on any keyboard layout."""

from __future__ import annotations

LAST_LATIN = "\u024f"
UNKNOWN = ("Process", "Unidentified")  # as when an input method has the key


def letter_of(code: str, typed: str) -> str:
    """Return what the key types, in capitals; or, if that is not Latin, its letter on QWERTY.

    So AZERTY and Dvorak go by what is printed on the key, and Cyrillic and Greek by its place.
    """
    by_place = code.startswith("Key") and (typed in UNKNOWN or typed[:1] > LAST_LATIN)
    return code.removeprefix("Key") if by_place else typed.upper()
