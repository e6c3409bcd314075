"""A verdict on each piece as it locks, from a game's presses and events."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from .. import events
from ..game import Game
from ..geometry.pieces import Spin
from ..rules.handling import DIRECTIONS, TURNS, Button
from ..rules.scoring import Clear
from ..search.finesse import Finesse


class Verdict(NamedTuple):
    time_ms: int
    clear: Clear
    faults: int  # presses beyond the fewest


class Judge:
    """A piece that is undone has no verdict, as it counts in none of the game's figures."""

    def __init__(self, game: Game) -> None:
        self.verdicts: list[Verdict] = []
        self._undone: list[Verdict] = []
        self._finesse = Finesse(game.rules)
        self._spawned, self._board, self._moves = game.piece, game.board, 0

    @property
    def faults(self) -> int:
        return sum(verdict.faults for verdict in self.verdicts)

    def pressed(self, button: Button) -> None:
        """Before the events of that press."""
        self._moves += button in DIRECTIONS or button in TURNS

    def note(self, happened: Iterable[events.Event]) -> None:
        for event in happened:
            if isinstance(event, events.Locked):
                self.verdicts.append(Verdict(event.time_ms, event.clear, self._faults_of(event)))
                self._undone.clear()
            elif isinstance(event, events.Undone) and self.verdicts:
                self._undone.append(self.verdicts.pop())
            elif isinstance(event, events.Redone) and self._undone:
                self.verdicts.append(self._undone.pop())
            elif isinstance(event, events.Spawned):
                self._spawned, self._board, self._moves = event.piece, event.board, 0

    def _faults_of(self, lock: events.Locked) -> int:
        if not (self._spawned and self._moves and lock.clear.spin is Spin.NONE):
            return 0
        fewest = self._finesse.fewest_presses(self._board, self._spawned, lock.piece)
        return 0 if fewest is None else max(0, self._moves - fewest)
