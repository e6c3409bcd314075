"""Where the strong bot would put the piece in play. Its worker starts at the first request."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from tetris import Game, Placement
from tetris.game.view import View
from tetris.geometry.board import Cell
from tetris.rules.handling import Taps

from ..scheduler import Scheduler
from .levels import HINT_LEVEL
from .remote import Failure, RemoteBot


class Hints:
    def __init__(
        self,
        scheduler: Scheduler,
        game: Game,
        show: Callable[[Sequence[Cell]], None],
        failed: Callable[[Failure], None],
    ) -> None:
        self._game, self._show = game, show
        self._wanted = False
        self._bot = RemoteBot(scheduler, self._moved, failed, lambda text: None)

    def request(self) -> None:
        if self._game.piece:
            self._wanted = True
            self._bot.ask(replace(View.of(self._game), can_hold=False), level=HINT_LEVEL, seed=0)

    def piece_changed(self) -> None:
        """An answer that is still on its way is for the piece before."""
        self._wanted = False
        self._show(())

    def _moved(self, choice: Placement, route: Taps) -> None:
        if self._wanted:
            self._show(choice.cells)
