"""Tells whoever shares a puzzle whether it has a solution."""

from __future__ import annotations

from collections.abc import Callable

from tetris.puzzles import DEFAULT_BUDGET, Outcome, Puzzle, solving

from ..shell.tasks import Tasks
from ..shell.texts import Texts


class SolutionCheck:
    """A search in slices. `say` is given the words, and whether they are a warning."""

    def __init__(self, tasks: Tasks, say: Callable[[str, bool], None], texts: Texts) -> None:
        self._tasks, self._say, self._texts = tasks, say, texts
        self._puzzle: Puzzle | None = None

    def check(self, puzzle: Puzzle | None) -> None:
        """Give up any earlier search, and start on this puzzle if there is one."""
        if puzzle != self._puzzle:
            self._puzzle = puzzle
            self._say(self._texts("puzzle.searching") if puzzle else "", False)
            self._tasks.start(self._solve(puzzle), self) if puzzle else self._tasks.cancel(self)

    async def _solve(self, puzzle: Puzzle) -> None:
        if result := await self._tasks.through(solving(puzzle)):
            solved = result.outcome is Outcome.SOLVED
            key = "solution.exists" if solved else f"solution.{result.outcome}"
            self._say(self._texts(key, budget=self._texts.number(DEFAULT_BUDGET)), not solved)
