"""Where the strong bot would put the piece in play. Its worker starts at the first request."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from tetris import Game
from tetris.game.view import View
from tetris.geometry.board import Cell

from ..scheduler import Message, Scheduler
from .levels import HINT_LEVEL
from .messages import THINKER, read_move, write_view


class Hints:
    def __init__(
        self,
        scheduler: Scheduler,
        game: Game,
        show: Callable[[Sequence[Cell]], None],
        failed: Callable[[str], None],
    ) -> None:
        self._game = game
        self._show = show
        self._number = 0  # of the piece
        self._worker = scheduler.worker(THINKER, self._heard, failed)

    def request(self) -> None:
        if self._game.piece:
            self._view = replace(View.of(self._game), can_hold=False)
            question = {"id": self._number, "level": HINT_LEVEL, "seed": 0}
            self._worker.send(question | {"view": write_view(self._view)})

    def piece_changed(self) -> None:
        """An answer that is still on its way is for the piece before."""
        self._number += 1
        self._show(())

    def _heard(self, answer: Message) -> None:
        if answer["id"] == self._number:
            choice, _ = read_move(answer["move"], self._view)
            self._show(choice.cells)
