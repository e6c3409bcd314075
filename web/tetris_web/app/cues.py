"""Which sounds, words and flashes go with what just happened."""

from __future__ import annotations

from collections.abc import Iterable

from tetris import Clear, Spin, events
from tetris.events import Ending, Event
from tetris.rules.scoring import QUAD

from .texts import Texts


def sounds_for(happened: Iterable[Event]) -> set[str]:
    """A set, because a slide to the wall is many moves at once but one click."""
    sounds = {sound for event in happened if (sound := _sound(event))}
    return sounds - {"land"} if "drop" in sounds else sounds


def _sound(event: Event) -> str | None:
    match event:
        case events.Shifted():
            return "move"
        case events.Turned():
            return "turn"
        case events.TurnRefused():
            return "refuse"
        case events.Held():
            return "hold"
        case events.HardDropped():
            return "drop"
        case events.Locked(clear=clear) if clear.perfect:
            return "perfect"
        case events.Locked(clear=clear) if clear.spin is not Spin.NONE:
            return "spin"
        case events.Locked(clear=clear) if clear.lines:
            return "quad" if clear.lines >= QUAD else "clear"
        case events.Locked():
            return "land"
        case events.LevelUp():
            return "level"
        case events.Attacked():
            return "refuse"
        case events.Undone():
            return "hold"
        case events.Wiped():
            return "clear"
        case events.GameOver(ending=ending):
            return "finish" if ending in (Ending.GOAL, Ending.TIME_UP) else "over"
    return None


def clear_name(clear: Clear, texts: Texts) -> str:
    """Such as "Double" or "T-spin triple"."""
    size = texts(f"clear.lines_{min(clear.lines, 5)}") if clear.lines else ""
    if clear.spin is Spin.NONE:
        return size
    return f"{texts(f'clear.{clear.spin}')} {size.lower()}".strip()


def call_outs(clear: Clear, texts: Texts) -> list[str]:
    """What is worth remarking on. A plain single, double or triple is not."""
    remarks = {
        texts("clear.back_to_back"): clear.back_to_back,
        clear_name(clear, texts): clear.lines >= QUAD or clear.spin is not Spin.NONE,
        texts("clear.combo", count=clear.combo): clear.combo,
        texts("clear.perfect"): clear.perfect,
    }
    return [words for words, earned in remarks.items() if earned]


class FlashLimit:
    """At most three flashes in any second (WCAG 2.3.1). Minor ones leave room for a major one."""

    def __init__(self) -> None:
        self._recent_ms: list[float] = []

    def allows(self, at_ms: float, *, major: bool) -> bool:
        self._recent_ms = [past for past in self._recent_ms if at_ms - past <= 1000]
        allowed = len(self._recent_ms) < (3 if major else 2)
        if allowed:
            self._recent_ms.append(at_ms)
        return allowed
