"""A rule file's [attack], which says how much garbage a clear sends."""

from __future__ import annotations

from dataclasses import dataclass, fields

from .fields import Fields
from .scoring import LIST_FOR_SPIN, Clear, by_lines

MOST = 100  # for each part of an attack


@dataclass(frozen=True, slots=True)
class Attack:
    """The rows of garbage that each kind of clear sends.

    Lists go by lines cleared, or by the combo's count, from 0; the last serves for more.
    """

    lines: tuple[int, ...]
    mini: tuple[int, ...]
    t_spin: tuple[int, ...]
    combo: tuple[int, ...]
    back_to_back: int
    perfect: int

    def of(self, clear: Clear) -> int:
        if not clear.lines:
            return 0
        return (
            by_lines(getattr(self, LIST_FOR_SPIN[clear.spin]), clear.lines)
            + by_lines(self.combo, clear.combo)
            + self.back_to_back * clear.back_to_back
            + self.perfect * clear.perfect
        )


def read_attack(section: Fields) -> Attack:
    section.allow_only([field.name for field in fields(Attack)])
    return Attack(
        lines=section.wholes("lines", 0, MOST, most=6),
        mini=section.wholes("mini", 0, MOST, most=6),
        t_spin=section.wholes("t_spin", 0, MOST, most=6),
        combo=section.wholes("combo", 0, MOST, most=30),
        back_to_back=section.whole("back_to_back", 0, MOST),
        perfect=section.whole("perfect", 0, MOST),
    )


def cancel(attack: int, waiting: tuple[int, ...]) -> tuple[int, tuple[int, ...]]:
    """Return what is left of an attack, and of one's own waiting garbage, once they have met."""
    left = []
    for rows in waiting:
        met = min(attack, rows)
        attack -= met
        if rows > met:
            left.append(rows - met)
    return attack, tuple(left)
