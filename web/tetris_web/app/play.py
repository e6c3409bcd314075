"""One game on the page: the frame loop, and the board and sounds that follow the game."""

from __future__ import annotations

from collections.abc import Callable

from tetris import Game
from tetris.events import Event

from .browser.audio import Audio
from .browser.callbacks import Callbacks, Frames
from .cues import sounds_for
from .driver import Driver
from .view.board import BoardView


class Play:
    """Lasts until `callbacks` is closed. `on_events` hears of everything that happens."""

    def __init__(
        self,
        callbacks: Callbacks,
        game: Game,
        view: BoardView,
        audio: Audio | None,
        on_events: Callable[[list[Event]], None],
    ) -> None:
        self.game = game
        self.view = view
        self.driver = Driver(game, self._happened)
        self.bot: Callable[[float], None] | None = None  # moves in each frame, if it is a bot's
        self._audio = audio
        self._on_events = on_events
        self._frames = Frames(callbacks, self._frame)
        callbacks.at_close(view.close)

    def start(self, at_ms: float) -> None:
        self._frames.start()
        self.driver.start(at_ms)

    def stop(self, at_ms: float) -> None:
        self._frames.stop()
        self.driver.stop(at_ms)
        self.view.draw(still=True)

    def _frame(self, at_ms: float) -> None:
        self.driver.tick(at_ms)
        if self.bot:
            self.bot(at_ms)
        self.view.draw()

    def _happened(self, events: list[Event]) -> None:
        self.view.notice(events)
        if self._audio:
            for sound in sounds_for(events):
                self._audio.play(sound)
        self._on_events(events)
