"""Tells the screens when stored data changes, here or in another tab, so none keeps a copy."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, auto

from ..shell.tasks import Tasks
from .old_formats import OLD_RECORD
from .records import FINISHED
from .settings import SETTINGS_KEY

SETTLE_MS = 50  # so that many changes in a row, as in an import, are told once


class Topic(Enum):
    SETTINGS = auto()
    SAVES = auto()  # and the other small items, such as the puzzles' ticks
    HISTORY = auto()


def topic_of(key: str) -> Topic:
    """Say what an item of the small store is about."""
    if key == SETTINGS_KEY:
        return Topic.SETTINGS
    return Topic.HISTORY if key.startswith((FINISHED, OLD_RECORD)) else Topic.SAVES


class Changes:
    def __init__(self, tasks: Tasks) -> None:
        self._listeners: dict[Callable[[], object], set[Topic]] = {}
        self._untold: set[Topic] = set()
        self._tasks = tasks

    def follow(self, listener: Callable[[], object], *topics: Topic) -> None:
        """Call `listener` soon after each change to one of these, until `unfollow`."""
        self._listeners[listener] = set(topics)

    def unfollow(self, listener: Callable[[], object]) -> None:
        self._listeners.pop(listener, None)

    def note(self, *topics: Topic) -> None:
        if not self._untold:
            self._tasks.after(SETTLE_MS, self._tell)
        self._untold.update(topics)

    def _tell(self) -> None:
        untold, self._untold = self._untold, set()
        for listener in list(self._listeners):
            if untold & self._listeners.get(listener, set()):  # an earlier one may have closed it
                listener()
