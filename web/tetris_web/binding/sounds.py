"""Which of the shipped sounds goes with each event."""

from __future__ import annotations

from collections.abc import Iterable

from tetris import Spin, events
from tetris.events import Ending, Event
from tetris.rules.scoring import QUAD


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
