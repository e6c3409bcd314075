"""Playing on from a position, with undo and no hurry."""

from __future__ import annotations

from collections.abc import Callable

from ..puzzles import task
from .solo import Solo


class FreePlay(Solo):
    @property
    def task(self) -> str:
        return task(self.setup.rules, self._texts)

    @property
    def buttons(self) -> dict[str, Callable[[], None]]:
        """Beside the task, by label."""
        back = {self._texts("pages.back_to"): self.to_pages} if self.to_pages else {}
        return {self._texts("puzzle.retry"): self.restart, **back}

    @property
    def counts_down(self) -> bool:
        return False

    def _save(self) -> None:
        if self.game.pieces or self.autosave.save:  # a mere look leaves nothing in the list
            super()._save()
