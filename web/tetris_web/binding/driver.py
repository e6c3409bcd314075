"""Leads input to a round, and tells its listeners what came of it."""

from __future__ import annotations

from collections.abc import Callable
from typing import ClassVar

from tetris import Button, Game
from tetris.session import Happened, Round

from .controls import Action, Controls


class Driver(Controls):
    # Someone's own page finds its drivers by this, to pause them when they are out of sight.
    on_made: ClassVar[Callable[[Driver], None]] = lambda driver: None

    def __init__(self, round: Round) -> None:
        self.round = round
        Driver.on_made(self)
        self.listeners: list[Callable[[Happened], object]] = []

    @property
    def game(self) -> Game:
        """The first player's."""
        return self.round.players[0].game

    def wants(self, action: Action) -> bool:
        return isinstance(action, Button)

    def press(self, source: str, action: Action, at_ms: float, side: int = 0) -> None:
        if isinstance(action, Button):
            self.report(self.round.press(action, at_ms, side=side, source=source))

    def release(self, source: str, action: Action, at_ms: float, side: int = 0) -> None:
        if isinstance(action, Button):
            self.report(self.round.release(action, at_ms, side=side, source=source))

    def start(self, at_ms: float, countdown_ms: int = 0) -> None:
        self.report(self.round.start(at_ms, countdown_ms))

    def pause(self, at_ms: float) -> None:
        self.report(self.round.pause(at_ms))

    def tick(self, at_ms: float) -> None:
        self.report(self.round.tick(at_ms))

    def report(self, happened: Happened) -> None:
        """After every call, even one with no events: it may have changed a timer or the phase."""
        for listener in self.listeners:
            listener(happened)
