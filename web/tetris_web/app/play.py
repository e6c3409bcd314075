"""One game on the page: the frame loop, and the board and sounds that follow the game."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from tetris import Game
from tetris.events import Event
from tetris.geometry.board import Cell

from .browser.audio import Audio
from .browser.callbacks import Callbacks
from .browser.timing import Frames
from .cues import sounds_for
from .driver import LONGEST_GAP_MS, Driver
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
        self.bot: Callable[[float], int] | None = None  # moves, and says how soon it will again
        self._in_frame = False
        self._audio = audio
        self._on_events = on_events
        self.frames = Frames(callbacks, self._frame)
        callbacks.at_close(view.close)

    def start(self, at_ms: float) -> None:
        self.frames.start()
        self.driver.start(at_ms)

    def stop(self, at_ms: float) -> None:
        self.frames.stop()
        self.driver.stop(at_ms)
        self.view.draw(still=True)

    def show_hint(self, cells: Sequence[Cell]) -> None:
        self.view.show_hint(cells)
        self.frames.wake()

    def _frame(self, at_ms: float) -> int:
        self._in_frame = True
        self.driver.tick(at_ms)
        bot_ms = self.bot(at_ms) if self.bot else LONGEST_GAP_MS
        self._in_frame = False
        self.view.draw()
        return min(bot_ms, self._idle_ms())

    def _idle_ms(self) -> int:
        return min(self.game.quiet_ms or LONGEST_GAP_MS, self.view.idle_ms)

    def _happened(self, events: list[Event]) -> None:
        self.view.notice(events)
        if not self._in_frame:  # an input, then: drawn at once, it is in the very next frame
            if events:
                self.view.draw()
            self.frames.sleep(0 if self.bot else self._idle_ms())
        if not events:
            return
        if self._audio:
            for sound in sounds_for(events):
                self._audio.play(sound)
        self._on_events(events)
