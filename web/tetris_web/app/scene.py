"""A scene is what the page is doing: the title, a game, a replay. One is open at a time."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from tetris import Game

from .actions import Action
from .browser.callbacks import Callbacks

if TYPE_CHECKING:
    from .app import App


class Scene:
    """It gets all of the input. Whatever it sets up with its `callbacks` is undone as it closes."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.callbacks = Callbacks()
        self.deaf = False
        self.mode: str | None = None
        self.game: Game | None = None
        self.rival: Game | None = None

    @property
    def bindings(self) -> Mapping[Action, Sequence[str]]:
        return self.app.settings.bindings

    def open(self) -> None:
        """Show it. The scene before has closed by now."""

    def wants(self, action: Action) -> bool:
        # Even with nothing to move, or a late arrow key would scroll the post around an embed.
        return True

    def press(self, source: str, action: Action, at_ms: float) -> None:
        pass

    def release(self, source: str, at_ms: float) -> None:
        pass

    def confirm(self) -> bool:
        return False

    def pause(self) -> None:
        """The player has looked away."""

    def resume(self) -> None:
        pass

    def restart(self) -> None:
        self.app.play(self.app.setup())

    def settings_changed(self) -> None:
        pass
