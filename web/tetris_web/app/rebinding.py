"""Giving a key to an action. A key does one thing, so that takes it from any other."""

from __future__ import annotations

from ..binding.controls import Action, Command
from .stored.settings import Settings
from .texts import Texts

# Tab must always move the focus, and the system keeps the others for itself.
RESERVED = ("", "Tab", "MetaLeft", "MetaRight", "Unidentified")


def backs_out(code: str, action: Action) -> bool:
    """Escape means "never mind", but for the one action that it usually does."""
    return code == "Escape" and action is not Command.PAUSE


def outcome(settings: Settings, action: Action, code: str, label: str, texts: Texts) -> str:
    """What to say when the key is bound."""
    names = {"key": label, "action": texts(f"action.{action.name}")}
    for other, codes in settings.bindings.items():
        if code in codes and other is not action:
            return texts("keys.conflict", **names, other=texts(f"action.{other.name}"))
    return texts("keys.bound", **names)
