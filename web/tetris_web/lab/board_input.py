"""Keys and touch buttons, while a person plays on the lab's board."""

from __future__ import annotations

from collections.abc import Callable

from tetris import Button
from tetris.session import Person, Phase

from ..binding.controls import Action, Command, Controls, allowed
from .panes import BoardPane, LabActivity


def pause(board: BoardPane, at_ms: float) -> None:
    if board.activity is LabActivity.PLAYING:
        board.set_activity(LabActivity.READY)
        board.driver.pause(at_ms)


class BoardInput(Controls):
    def __init__(self, board: BoardPane, resume: Callable[[], None]) -> None:
        self._board, self._resume = board, resume

    def wants(self, action: Action) -> bool:
        ours = isinstance(action, Button) or action in (Command.PAUSE, Command.UNDO, Command.REDO)
        return self._playing and ours and allowed(action, self._board.driver.game.rules)

    def confirm(self) -> bool:
        round = self._board.driver.round
        if waits := isinstance(round.players[0], Person) and round.phase is Phase.PAUSED:
            self._resume()
        return waits

    def press(self, source: str, action: Action, at_ms: float) -> None:
        driver = self._board.driver
        if action is Command.PAUSE:
            pause(self._board, at_ms)
        elif self._playing and action is Command.UNDO:
            driver.report(driver.round.undo(at_ms))
        elif self._playing and action is Command.REDO:
            driver.report(driver.round.redo(at_ms))
        elif self._playing:
            driver.press(source, action, at_ms)

    def release(self, source: str, action: Action, at_ms: float) -> None:
        if self._playing:
            self._board.driver.release(source, action, at_ms)

    @property
    def _playing(self) -> bool:
        return self._board.activity is LabActivity.PLAYING
