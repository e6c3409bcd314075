"""Where the strong bot would put the piece in play. Its worker starts at the first request."""

from __future__ import annotations

from collections.abc import Callable

from tetris import Game
from tetris.geometry.board import Cell

from ..browser.callbacks import Callbacks
from ..browser.worker import Worker
from .levels import HINT_LEVEL
from .questions import Message, ask

THINKER = "tetris_web.app.bots.thinker"


class Hints:
    def __init__(
        self,
        callbacks: Callbacks,
        game: Game,
        show: Callable[[list[Cell]], None],
        failed: Callable[[str], None],
    ) -> None:
        self._game = game
        self._show = show
        self._number = 0
        self._worker = Worker(callbacks, THINKER, self._heard, failed)

    def request(self) -> None:
        if self._game.piece:
            self._worker.send(ask(self._game, HINT_LEVEL, self._number, may_hold=False))

    def piece_changed(self) -> None:
        """An answer that is still on its way is for the piece before."""
        self._number += 1
        self._show([])

    def _heard(self, answer: Message) -> None:
        if answer["id"] == self._number:
            self._show([(x, y) for x, y in answer["cells"]])
