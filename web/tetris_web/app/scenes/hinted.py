"""A game whose hints come from a search in the page, and not from the bot in its worker."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TypeVar

from tetris import Placement

from ..scheduler import work_in_slices
from .solo import Solo

SLICE_MS = 12
Found = TypeVar("Found")


class Hinted(Solo):
    _searches = 0  # one for an earlier piece gives up

    def _search(self, results: Iterator[Found], answer: Callable[[Found], None]) -> None:
        """There must be at least one result, and the last is the answer."""
        latest: Found
        self._searches = search = self._searches + 1

        def steps() -> Iterator[int]:
            nonlocal latest
            for latest in results:  # noqa: B007
                yield 0
                if search != self._searches:
                    return

        def done() -> None:
            if search == self._searches:
                answer(latest)

        work_in_slices(self._scheduler, steps(), SLICE_MS, done)

    def _point_to(self, placement: Placement, hold_first: bool) -> None:
        if hold_first:
            self._notify(self._texts("hint.hold" if self.game.can_hold else "hint.held"))
        else:
            self._show_hint(placement.cells)

    def _piece_changed(self) -> None:
        self._searches += 1
        self._show_hint(())
