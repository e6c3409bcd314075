"""A puzzle: a game with a task, a retry, and a solution on request."""

from __future__ import annotations

from collections.abc import Callable

from tetris.events import Ending
from tetris.puzzles import Outcome, Puzzle, Result, solving

from ..puzzles import following, remainder, task
from ..solutions import Solutions
from .hinted import Hinted
from .result import Card


class PuzzleAttempt(Hinted):
    @property
    def puzzle(self) -> Puzzle:
        assert self.setup.puzzle
        return self.setup.puzzle

    @property
    def task(self) -> str:
        return task(self.setup.rules, self._texts)

    @property
    def idea(self) -> str:
        return self._texts(f"idea.{self.setup.puzzle_id}") if self.setup.puzzle_id else ""

    @property
    def buttons(self) -> dict[str, Callable[[], None]]:
        """Beside the task, by label."""
        return {
            self._texts("puzzle.retry"): self.restart,
            self._texts("puzzle.show_me"): self.show_me,
        }

    @property
    def counts_down(self) -> bool:
        return False

    def hint(self) -> None:
        """Where this piece goes in a solution from here."""
        if self.game.piece:
            self._search(solving(remainder(self.puzzle, self.game)), self._hint_from)

    def _hint_from(self, result: Result) -> None:
        if result.outcome is Outcome.SOLVED:
            self._point_to(first := result.placements[0], first.hold)
        else:
            self._notify(self._texts(f"hint.{result.outcome}"))

    def show_me(self) -> None:
        Solutions(self.go, self.carry_on, self._notify, self._texts).of_puzzle(self.puzzle)

    def _give_up(self) -> bool:
        self.autosave.discard()  # it is a few pieces, and the puzzle is still there
        return False

    def _end(self) -> None:
        if self.game.ending is Ending.GOAL and self.setup.puzzle_id:
            self._library.skills.solve(self.setup.puzzle_id)
        super()._end()

    def _card(self) -> Card:
        texts, solved = self._texts, self.game.ending is Ending.GOAL
        card = Card(
            self.setup.name, texts("puzzle.solved" if solved else "puzzle.failed"), self.task
        )
        if not solved:
            return card._replace(buttons={texts("puzzle.show_me"): self.show_me})
        if not (coming := following(self.setup.puzzle_id)):
            return card
        return card._replace(
            next=lambda: self.go.next_puzzle(coming), next_label=texts("puzzle.next")
        )
