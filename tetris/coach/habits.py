"""Habits: the notes of a game that have the same cause, counted together."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from ..rules.handling import TURNS
from ..search.finesse import Keys
from .note import Kind, Note
from .reasons import Reason


class Waste(StrEnum):
    """The way in which keys were wasted."""

    TAPS = "taps where holding the key would do"
    TURNS = "turns the long way round"
    STEPS = "goes sideways more often than it needs"


class Habit(NamedTuple):
    reason: Reason
    waste: Waste | None  # for finesse
    pieces: tuple[int, ...]  # the number of each that shows it
    cost: int  # of all their notes
    example: int  # the piece to show: the commonest case of finesse, or else the costliest
    extra_keys: int  # in all


def habits_of(notes: Iterable[Note]) -> list[Habit]:
    """Return a habit for each reason and each way of wasting keys, the costliest first."""
    groups: dict[tuple[Reason, Waste | None], list[Note]] = {}
    for note in notes:
        waste = _waste(note) if note.kind is Kind.FINESSE else None
        groups.setdefault((note.reason, waste), []).append(note)
    habits = (_habit(*cause, group) for cause, group in groups.items())
    return sorted(habits, key=lambda habit: -habit.cost)


def _habit(reason: Reason, waste: Waste | None, notes: list[Note]) -> Habit:
    cases = Counter((note.keys, note.fewest) for note in notes)
    example = max(notes, key=lambda note: (cases[note.keys, note.fewest], note.cost))
    pieces, cost = tuple(note.piece for note in notes), sum(note.cost for note in notes)
    extra_keys = sum(len(note.keys) - len(note.fewest) for note in notes)
    return Habit(reason, waste, pieces, cost, example.piece, extra_keys)


def _waste(note: Note) -> Waste:
    if 2 * (_turns(note.keys) - _turns(note.fewest)) > len(note.keys) - len(note.fewest):
        return Waste.TURNS
    turns, fewest = ({key.button for key in keys} & {*TURNS} for keys in (note.keys, note.fewest))
    if turns and fewest and turns != fewest and len(note.keys) == len(note.fewest) + 1:
        return Waste.TURNS  # the other way, and then a step to make up for it
    slides, could_slide = (any(key.held for key in keys) for keys in (note.keys, note.fewest))
    return Waste.TAPS if could_slide and not slides else Waste.STEPS


def _turns(keys: Keys) -> int:
    return sum(key.button in TURNS for key in keys)
