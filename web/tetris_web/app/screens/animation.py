"""Keeps a round's boards and sounds up with it, and asks for a frame only when something is due."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from tetris.session import Happened, Phase

from ...binding.audio import Audio
from ...binding.callbacks import Callbacks
from ...binding.driver import Driver
from ...binding.sounds import sounds_for
from ...binding.timing import Frames
from .board import BoardView


class Animation:
    """There is a view for each player. It lasts until `callbacks` is closed."""

    def __init__(
        self, callbacks: Callbacks, driver: Driver, views: Sequence[BoardView], audio: Audio | None
    ) -> None:
        self._driver, self._views, self._audio = driver, views, audio
        self.audible: Callable[[int], bool] = lambda side: True
        self.every_frame = False  # and then an input needs no drawing of its own
        self.effects = True
        self._frames = Frames(callbacks, self._frame)
        self._running = self._in_frame = False
        driver.listeners.append(self._happened)
        callbacks.at_close(lambda: driver.listeners.remove(self._happened))

    def _frame(self, at_ms: float) -> int:
        self._in_frame = True
        try:
            self._driver.tick(at_ms)
        finally:
            self._in_frame = False
        if not self._running:
            return 0
        for view in self._views:
            view.draw()
        return self._idle_ms()

    def _happened(self, happened: Happened) -> None:
        views, round = self._views, self._driver.round
        for view, player in zip(views, round.players, strict=True):
            if view.game is not player.game:  # a recording has been wound to another moment
                view.follow(player.game)
        for side, event in happened:
            views[side].notice(event, effects=self.effects)
        was_running, self._running = self._running, round.phase is Phase.PLAYING
        if not self._running and (was_running or happened):
            self._frames.stop()
            for view in views:
                view.draw(still=True)
        elif self._running and not was_running:
            self._frames.start()
        elif self._running and not self._in_frame and not self.every_frame:
            for side in {side for side, _ in happened}:
                views[side].draw()  # at once, so that an input shows in the very next frame
            self._frames.sleep(self._idle_ms())
        if happened and self._audio:
            for sound in sounds_for(event for side, event in happened if self.audible(side)):
                self._audio.play(sound)

    def _idle_ms(self) -> int:
        if self.every_frame:
            return 0
        return min(self._driver.round.quiet_ms, *[view.idle_ms for view in self._views])
