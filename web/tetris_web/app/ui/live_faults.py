"""Finesse faults, counted as the game is played."""

from __future__ import annotations

from tetris import Button, Game, Review
from tetris.events import Event
from tetris.replay.judge import Judge

from ..shell.tasks import Tasks


class LiveFaults:
    """A running count. It judges only when asked, which is after the move has been drawn."""

    def __init__(self, game: Game, tasks: Tasks) -> None:
        self._judge, self._earlier = Judge(game), Review(game.replay())
        self._unjudged: list[Button | Event] = []
        tasks.start(tasks.through(self._earlier.steps()))  # of a saved game

    def pressed(self, button: Button) -> None:
        self._unjudged.append(button)

    def note(self, event: Event) -> None:
        self._unjudged.append(event)

    def count(self) -> int:
        for each in self._unjudged:
            self._judge.pressed(each) if isinstance(each, Button) else self._judge.note([each])
        self._unjudged.clear()
        return self._earlier.faults + self._judge.faults
