"""Hints that come from a search in the page, and not from the bot in its worker."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from tetris import Game, Placement

from ..shell.scene import Scene
from ..ui.hints import Hints


class SearchHints(Hints):
    """Hints from a `search`, which ends on a placement or else on the key of what to say."""

    def __init__(
        self, scene: Scene, game: Game, search: Callable[[], Iterator[Placement | str]]
    ) -> None:
        super().__init__(scene, game)
        self._search = search

    def request(self) -> None:
        if self._game.piece:
            self._scene.tasks.start(self._find(self._game.piece.name), name=self)

    def piece_changed(self) -> None:
        self._scene.tasks.cancel(self)
        super().piece_changed()

    async def _find(self, piece: str) -> None:
        found = await self._scene.tasks.through(self._search())
        if isinstance(found, str):
            self._say(found)
        elif found and found.piece.name != piece:
            self._say("hint.hold" if self._game.can_hold else "hint.held")
        elif found:
            self._show(found.cells)
