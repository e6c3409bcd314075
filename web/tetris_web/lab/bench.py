"""The board beside the editor, which the two tabs take turns to use."""

from __future__ import annotations

from tetris import Game

from ..app.browser.dom import by_id
from ..app.texts import Texts
from ..app.view.board import BoardView
from ..app.view.picture import Appearance


class Bench:
    game: Game
    view: BoardView

    def __init__(self, texts: Texts, appearance: Appearance) -> None:
        self._texts, self._appearance = texts, appearance
        self.element = by_id("board")

    @property
    def doing(self) -> str:
        """One of ready, running, scoring and playing. The style sheet follows it."""
        return str(by_id("lab").dataset.doing)

    @doing.setter
    def doing(self, activity: str) -> None:
        by_id("lab").dataset.doing = activity

    def show(self, game: Game) -> None:
        if hasattr(self, "view"):
            self.view.close()
        self.game = game
        self.view = BoardView(self.element, game, self._texts, self._appearance)
