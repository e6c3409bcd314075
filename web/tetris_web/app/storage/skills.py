"""What the player has learnt: which puzzles are solved, and how each drill has gone."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from tetris.rules.fields import Fields

from .store import Store

SKILLS_KEY = "skills"
MOST_SKILL = 4


class Tally(NamedTuple):
    """How one drill has gone so far."""

    tries: int = 0
    wins: int = 0
    skill: int = 0  # by which a drill's outline fades

    def after(self, won: bool, helped: bool) -> Tally:
        skill = self.skill + (not helped) if won else self.skill - 2
        return Tally(self.tries + 1, self.wins + won, max(0, min(skill, MOST_SKILL)))


class Learnt(NamedTuple):
    """The puzzles that are solved, and each drill's tally."""

    solved: frozenset[str] = frozenset()
    drills: Mapping[str, Tally] = {}


def read_learnt(fields: Fields) -> Learnt:
    solved, drills = fields.list_of("solved", "names", most=1000, least=0), fields.section("drills")
    if not all(isinstance(name, str) for name in solved):
        fields.refuse("solved", "must list names")
    tallies = {name: drills.wholes(name, 0, 10**9, most=3) for name in drills.values}
    return Learnt(frozenset(solved), {name: Tally(*each) for name, each in tallies.items()})


class Skills:
    """The owner of what is learnt. Each change reads first, to keep what another tab added."""

    def __init__(self, store: Store) -> None:
        self._store = store

    @property
    def now(self) -> Learnt:
        return self._store.read(SKILLS_KEY, read_learnt) or Learnt()

    def tally(self, drill: str) -> Tally:
        return self.now.drills.get(drill, Tally())

    def solve(self, puzzle: str) -> None:
        self.add(Learnt(frozenset([puzzle])))

    def count(self, drill: str, won: bool, helped: bool = False) -> None:
        self.add(Learnt(drills={drill: self.tally(drill).after(won, helped)}))

    def add(self, more: Learnt) -> None:
        """Store more that is learnt. Of two tallies for a drill, the one with more tries stands."""
        solved, drills = self.now
        longer = {name: max(tally, drills.get(name, tally)) for name, tally in more.drills.items()}
        values = {"solved": sorted(solved | more.solved), "drills": {**drills, **longer}}
        self._store.write(SKILLS_KEY, values, read_learnt)

    def forget(self) -> None:
        self._store.remove(SKILLS_KEY, read_learnt)
