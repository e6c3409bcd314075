"""The practice board in play: on from a position, with undo and no hurry."""

from __future__ import annotations

from collections.abc import Callable

from ..practice import in_view, is_usual, position_of
from ..puzzles import task
from ..solutions import Solutions
from ..stored.saves import PRACTICE_SLOT
from .solo import Solo


class FreePlay(Solo):
    idea = ""

    @property
    def task(self) -> str:
        return task(self.setup.rules, self._texts)

    @property
    def buttons(self) -> dict[str, Callable[[], None]]:
        """Beside the task, by label."""
        actions: dict[str, Callable[[], None]] = {"puzzle.retry": self.restart}
        if is_usual(self.setup.rules):
            actions |= {"perfect.ask": self.find_perfect_clear, "puzzle.edit": self.edit}
        actions |= {"pages.back_to": self.to_pages} if self.to_pages else {}
        return {self._texts(key): action for key, action in actions.items()}

    @property
    def counts_down(self) -> bool:
        return False

    def edit(self) -> None:
        start = self.setup.position
        assert start
        now = position_of(self.game, whole_bags=False) if self.game.pieces else start
        self.go.learn(lambda learning: learning.edit(now, start))

    def find_perfect_clear(self) -> None:
        solutions = Solutions(self.go, self.carry_on, self._notify, self._texts)
        # The queue that a replay leaves has pieces that its player has not seen.
        game = self.game
        known = position_of(game, whole_bags=False) if self._is_in_address else in_view(game)
        solutions.perfect_clear(known, game.rules.hold, game.can_hold)

    @property
    def _is_in_address(self) -> bool:
        return self.setup.slot != PRACTICE_SLOT or bool(self.to_pages)

    def _save(self) -> None:
        # A mere look leaves nothing in the list, as long as the address still has the position.
        if self.game.pieces or self.autosave.save or not self._is_in_address:
            super()._save()
