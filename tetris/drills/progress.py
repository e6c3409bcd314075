"""A player's progress through a deal, worked out from the pieces that they have locked."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from ..events import Locked
from ..geometry.pieces import Spin
from ..puzzles.reading import GoalKind
from .dealing import Deal, DrillStep


class DrillProgress(NamedTuple):
    steps: tuple[DrillStep, ...]  # that are left, the first without what has been done of it
    missed: bool = False

    @property
    def finished(self) -> bool:
        return not self.steps


def progress(deal: Deal, locks: Iterable[Locked]) -> DrillProgress:
    steps = deal.steps
    for count, lock in enumerate(locks, 1):
        if not steps:
            break
        (outline, goal, pieces), later = steps[0], steps[1:]
        if goal:
            left = _still_wanted(goal, lock)
            if left and count >= pieces:
                return DrillProgress(steps, missed=True)
            steps = (DrillStep({}, left, pieces), *later) if left else later
        elif outline.get(lock.piece.name) == frozenset(lock.piece.cells):
            rest = {name: cells for name, cells in outline.items() if name != lock.piece.name}
            steps = (DrillStep(rest), *later) if rest else later
        else:
            return DrillProgress(steps, missed=True)
    return DrillProgress(steps)


def _still_wanted(goal: tuple[GoalKind, int], lock: Locked) -> tuple[GoalKind, int] | None:
    (kind, lines), clear = goal, lock.clear
    if kind == "lines":
        return (kind, lines - clear.lines) if lines > clear.lines else None
    if kind == "tspin":
        return None if clear.lines >= lines and clear.spin is not Spin.NONE else goal
    return None if clear.perfect else goal
