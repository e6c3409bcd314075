"""The board beside the editor, which the two tabs take turns to use."""

from __future__ import annotations

from tetris import Game

from ..app.browser.look import Look
from ..app.browser.touch import show_buttons_for
from ..app.screens.animation import Animation
from ..app.screens.board import BoardView
from ..app.texts import Texts
from ..binding.callbacks import Callbacks
from ..binding.dom import by_id
from ..binding.driver import Driver
from .panes import Activity


class LabBoard:
    game: Game

    def __init__(self, look: Look, texts: Texts) -> None:
        self._look, self._texts = look, texts
        self._callbacks = Callbacks()  # of the game on show
        self.set_activity(Activity.READY)

    def set_activity(self, activity: Activity) -> None:
        self.activity = activity
        by_id("lab").dataset.doing = str(activity)
        by_id("stop").disabled = activity not in (Activity.RUNNING, Activity.SCORING)
        if activity is Activity.PLAYING:
            by_id("board").focus()

    def set_effects(self, on: bool) -> None:
        self._animation.effects = on

    def show(self, driver: Driver) -> None:
        self._callbacks.close()
        self.game = driver.game
        show_buttons_for(self.game.rules)
        view = BoardView(self._callbacks, by_id("board"), self.game, self._look, self._texts)
        self._animation = Animation(self._callbacks, driver, [view], audio=None)
        self._animation.every_frame = True
