"""Describes the lab's parts to each other: two tabs, which share a board and a console."""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum
from typing import Protocol

from tetris import Game

from ..binding.driver import Driver


class LabActivity(StrEnum):
    """Names what the lab is doing, for the style sheet and `fourfold.state()`."""

    READY = "ready"
    RUNNING = "running"
    SCORING = "scoring"
    PLAYING = "playing"


class Tab(Protocol):
    """A tab is told by the editor what happens to the file that is open."""

    def open(self, text: str) -> None: ...

    def edited(self, text: str) -> None: ...

    def run(self) -> None: ...
    def play(self) -> None:
        """Start or resume the game in which the visitor takes part."""

    def close(self) -> None: ...


class BoardPane(Protocol):
    @property
    def activity(self) -> LabActivity: ...

    @property
    def driver(self) -> Driver:
        """Return the driver of the round on show."""

    def set_activity(self, activity: LabActivity) -> None: ...

    def set_effects(self, on: bool) -> None: ...

    def show(self, driver: Driver) -> None:
        """Draw this round from now on, and keep its time."""


class Console(Protocol):
    def clear(self) -> None: ...

    def write(self, text: str) -> None:
        """Show what a bot printed."""

    def say(self, status: str, **values: object) -> None: ...

    def complain(self, message: str, line: int | None) -> None: ...

    def show_scores(self, games: Sequence[Game]) -> None: ...
