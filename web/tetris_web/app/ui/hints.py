"""The part of a game that shows where the piece in play should go."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from tetris import Game, Placement
from tetris.game.view import View
from tetris.geometry.board import Cell
from tetris.rules.handling import Taps

from ..modes.bots.failures import explained
from ..modes.bots.levels import HINT_LEVEL
from ..modes.bots.remote import Failure, RemoteBot
from ..shell.scene import Scene


class Hints:
    """A source of hints. `cells` are those to mark on the board."""

    def __init__(self, scene: Scene, game: Game) -> None:
        self._scene, self._game = scene, game
        self.cells: Sequence[Cell] = ()

    def request(self) -> None:
        raise NotImplementedError

    def piece_changed(self) -> None:
        self._show(())

    def close(self) -> None:
        self.piece_changed()

    def _show(self, cells: Sequence[Cell]) -> None:
        if cells != self.cells:
            self.cells = cells
            self._scene.changed()

    def _say(self, key: str) -> None:
        self._scene.app.notices.show(self._scene.texts(key))


class BotHints(Hints):
    """Hints from the strong bot. Its worker starts at the first request."""

    _bot: RemoteBot | None = None
    _is_wanted = False

    def request(self) -> None:
        if not self._bot:
            self._bot = RemoteBot(self._scene.tasks, self._moved, self._failed, lambda text: None)
            self._say("game.first_hint")
        if self._game.piece:
            self._is_wanted = True
            view = replace(View.of(self._game), can_hold=False)
            self._bot.ask(view, level=HINT_LEVEL, seed=0)

    def piece_changed(self) -> None:
        self._is_wanted = False  # an answer that is still on its way is for the piece before
        super().piece_changed()

    def close(self) -> None:
        self._bot = None
        super().close()

    def _moved(self, choice: Placement, route: Taps) -> None:
        if self._is_wanted:
            self._show(choice.cells)

    def _failed(self, failure: Failure) -> None:
        self._bot = None
        self._scene.pause()
        self._scene.app.notices.show(explained(failure, self._scene.texts))
