"""Choose the shipped sound that goes with each event."""

from __future__ import annotations

from collections.abc import Iterable

from tetris import Spin, events
from tetris.events import Ending, Event
from tetris.rules.scoring import QUAD

SOUNDS: dict[type[Event], str] = {
    events.Shifted: "move",
    events.Turned: "turn",
    events.TurnRefused: "refuse",
    events.Held: "hold",
    events.HardDropped: "drop",
    events.LevelUp: "level",
    events.Attacked: "attack",
    events.GarbageRose: "garbage",
    events.Undone: "hold",
    events.Redone: "land",
    events.Wiped: "clear",
    events.BoardChanged: "garbage",
}


def sounds_for(happened: Iterable[Event]) -> set[str]:
    """Return the sounds' names, each once: a slide to the wall is many moves but one click."""
    sounds = {sound for event in happened if (sound := SOUNDS.get(type(event)) or _sound(event))}
    return sounds - {"land"} if "drop" in sounds else sounds


def _sound(event: Event) -> str | None:
    if isinstance(event, events.GameOver):
        return "finish" if event.ending in (Ending.GOAL, Ending.TIME_UP) else "over"
    if not isinstance(event, events.Locked):
        return None
    lines, spin, *_, perfect = event.clear
    if perfect or spin is not Spin.NONE:
        return "perfect" if perfect else "spin"
    return "quad" if lines >= QUAD else "clear" if lines else "land"
