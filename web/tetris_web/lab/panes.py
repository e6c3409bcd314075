"""The lab's parts, as they know each other: two tabs, which share a board and a console."""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum
from typing import Protocol

from tetris import Game

from ..binding.driver import Driver


class Activity(StrEnum):
    """The style sheet and `fourfold.state()` go by these."""

    READY = "ready"
    RUNNING = "running"
    SCORING = "scoring"
    PLAYING = "playing"


class Tab(Protocol):
    """What the editor tells the tab of the file that is open."""

    def open(self, text: str) -> None: ...

    def edited(self, text: str) -> None: ...

    def run(self) -> None: ...
    def play(self) -> None:
        """Start or resume the game in which the visitor takes part."""

    def close(self) -> None: ...


class Board(Protocol):
    @property
    def activity(self) -> Activity: ...

    @property
    def driver(self) -> Driver:
        """Of the round on show."""

    def set_activity(self, activity: Activity) -> None: ...

    def set_effects(self, on: bool) -> None: ...

    def show(self, driver: Driver) -> None:
        """Draw this round from now on, and keep its time."""


class Console(Protocol):
    def clear(self) -> None: ...

    def write(self, text: str) -> None:
        """What a bot printed."""

    def say(self, status: str, **values: object) -> None: ...

    def complain(self, message: str, line: int | None) -> None: ...

    def show_scores(self, games: Sequence[Game]) -> None: ...
