"""Run one person's games: begin at the first press, pause, restart, and keep the time."""

from __future__ import annotations

from collections.abc import Callable

import js

from tetris import Game
from tetris.session import Happened, Person, Phase, Round

from .callbacks import Callbacks
from .controls import Action, Command
from .driver import Driver
from .timing import Timer, now


class SoloDriver(Driver):
    """A driver that needs nothing but input. `new_game` makes the first game, and each next one."""

    def __init__(self, callbacks: Callbacks, new_game: Callable[[], Game]) -> None:
        super().__init__(Round(Person(new_game())))
        self._new_game = new_game
        self._timer = Timer(callbacks, lambda: self.tick(now()))
        callbacks.on(js.window, "blur", lambda _: self.pause(now()))

    def wants(self, action: Action) -> bool:
        is_undo = action in (Command.UNDO, Command.REDO)
        return self.game.rules.undo if is_undo else action is not Command.HINT

    def press(self, source: str, action: Action, at_ms: float, side: int = 0) -> None:
        if action is Command.RESTART:
            self.round = Round(Person(self._new_game()))
        if self.round.phase is Phase.PAUSED:
            self.start(at_ms)
        elif action is Command.PAUSE:
            self.pause(at_ms)
        elif action is Command.UNDO:
            self.report(self.round.undo(at_ms))
        elif action is Command.REDO:
            self.report(self.round.redo(at_ms))
        else:
            super().press(source, action, at_ms, side)

    def report(self, happened: Happened) -> None:
        self._timer.start(self.round.quiet_ms)  # sleep until the piece is next due to fall
        super().report(happened)
