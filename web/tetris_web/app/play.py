"""One game on the page: the frame loop, and the board and sounds that follow the game."""

from __future__ import annotations

from collections.abc import Callable

from tetris import Game
from tetris.events import Event

from .browser.audio import Audio
from .browser.callbacks import Callbacks, Frames
from .browser.dom import Element
from .cues import sounds_for
from .driver import Driver
from .site_data import Site
from .view.board import BoardView


class Play:
    def __init__(
        self, host: Element, game: Game, site: Site, audio: Audio, on_change: Callable[[], None]
    ) -> None:
        self.game = game
        self.driver = Driver(game, self._happened)
        self._audio = audio
        self._on_change = on_change
        self._callbacks = Callbacks()
        self._view = BoardView(host, game, site)
        self._callbacks.at_close(self._view.close)
        self._frames = Frames(self._callbacks, self._frame)

    def start(self, at_ms: float) -> None:
        self.driver.start(at_ms)
        self._frames.start()

    def stop(self, at_ms: float) -> None:
        self._frames.stop()
        self.driver.stop(at_ms)
        self._view.draw(still=True)

    def close(self) -> None:
        self._callbacks.close()

    def _frame(self, at_ms: float) -> None:
        self.driver.tick(at_ms)
        self._view.draw()

    def _happened(self, events: list[Event]) -> None:
        self._view.notice(events)
        for sound in sounds_for(events):
            self._audio.play(sound)
        self._on_change()
