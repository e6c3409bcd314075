"""Giving a key or a gamepad's button to an action. It does one thing, so it leaves any other."""

from __future__ import annotations

from ..storage.settings import Settings
from .texts import Texts

# Tab must always move the focus, and the system keeps the others for itself.
RESERVED = ("", "Tab", "MetaLeft", "MetaRight", "Unidentified")
PAD_ARROWS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}


def pad_label(name: str, texts: Texts) -> str:
    kind, number, way = [*name.split(), "", ""][:3]
    if number and (key := f"gamepad.{kind}") in texts:
        return texts(key, number=number, way=PAD_ARROWS.get(way, way.replace("-", "−")))
    return PAD_ARROWS.get(name) or (name.upper() if len(name) < 3 else name.title())


def row_name(row: str, texts: Texts) -> str:
    side, _, action = row.rpartition(" ")
    name = texts(f"action.{action}")
    return texts(f"keys.{side}", action=name) if side else name


def backs_out(code: str, row: str) -> bool:
    """Say whether a key means "never mind". Escape does, unless it is being bound to Pause."""
    return code == "Escape" and row != "PAUSE"


def outcome(settings: Settings, device: str, row: str, code: str, label: str, texts: Texts) -> str:
    """Return what to say when a key or a button is bound."""
    names = {"key": label, "action": row_name(row, texts)}
    for other, codes in settings.bound(device).items():
        if code in codes and other != row:
            return texts("keys.conflict", **names, other=row_name(other, texts))
    return texts("keys.bound", **names)
