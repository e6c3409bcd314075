"""The bot in a match. It thinks in a worker, so its answers come late."""

from __future__ import annotations

from collections.abc import Callable

from tetris import Game
from tetris.game.view import View
from tetris.session import BotPlayer, Pace

from ..scheduler import Message, Scheduler, Worker
from .levels import LEVELS
from .messages import THINKER, read_move, write_view


class Opponent:
    """`catch_up` brings the round up to the present, and has its listeners look at it again."""

    def __init__(
        self,
        scheduler: Scheduler,
        game: Game,
        level: int,
        catch_up: Callable[[], None],
        failed: Callable[[str], None],
    ) -> None:
        self._scheduler, self._level = scheduler, level
        self._catch_up, self._failed = catch_up, failed
        self.player = BotPlayer(game, self._ask, Pace(LEVELS[level].piece_ms))
        self._worker: Worker | None = None
        self._number = 0  # of the latest question

    def wake(self) -> None:
        """Start the worker, unless it is running."""
        if not self._worker:
            self._worker = self._scheduler.worker(THINKER, self._heard, self._lost)
            self.player.ready = not self.player.game.piece  # until its first answer
            if self.player.game.piece:
                self.player.ask()

    def _ask(self, view: View) -> None:
        game, self._view, self._number = self.player.game, view, self._number + 1
        question = {"id": self._number, "level": self._level, "view": write_view(view)}
        if self._worker:
            self._worker.send(question | {"seed": game.seed + game.pieces * 2**64})

    def _heard(self, answer: Message) -> None:
        self._catch_up()  # or a late answer would be played in the past
        if answer["id"] == self._number:
            self.player.ready = True
            self.player.answer(*read_move(answer["move"], self._view))
            self._catch_up()

    def _lost(self, problem: str) -> None:
        self._worker = None
        self._failed(problem)
