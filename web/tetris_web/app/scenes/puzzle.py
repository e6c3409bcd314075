"""A puzzle: a game with a task, a retry, and a solution on request."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from tetris.events import Ending
from tetris.puzzles import Outcome, Puzzle, Result, solving

from ..puzzles import following, remainder, task
from ..scheduler import work_in_slices
from ..solutions import Solutions
from .result import Card
from .solo import Solo

HINT_SLICE_MS = 12


class PuzzleAttempt(Solo):
    _searches = 0  # for a hint. One for an earlier piece gives up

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
        game, latest = self.game, Result(Outcome.SEARCHING, 0)
        self._searches = search = self._searches + 1

        def steps() -> Iterator[int]:
            nonlocal latest
            for latest in solving(remainder(self.puzzle, game)):
                yield latest.positions
                if search != self._searches:
                    return

        def done() -> None:
            if search != self._searches:
                return
            if latest.outcome is not Outcome.SOLVED:
                self._notify(self._texts(f"hint.{latest.outcome}"))
            elif latest.placements[0].hold:
                self._notify(self._texts("hint.hold" if game.can_hold else "hint.held"))
            else:
                self._show_hint(latest.placements[0].cells)

        if game.piece:
            work_in_slices(self._scheduler, steps(), HINT_SLICE_MS, done)

    def _piece_changed(self) -> None:
        self._searches += 1
        self._show_hint(())

    def show_me(self) -> None:
        Solutions(self.go, self.carry_on, self._notify, self._texts).of_puzzle(self.puzzle)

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
        coming = following(self.setup.puzzle_id)
        return card._replace(next=lambda: self.go.next_puzzle(coming)) if coming else card
