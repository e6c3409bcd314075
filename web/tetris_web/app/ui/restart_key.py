"""The key that restarts a game. It must be held for a moment, so that a slip loses nothing."""

from __future__ import annotations

from collections.abc import Callable

from ..shell.tasks import Tasks

HOLD_MS = 400


class RestartKey:
    """A held key. It calls `restart` after a while, and `changed` when it goes down or up."""

    def __init__(
        self, tasks: Tasks, restart: Callable[[], None], changed: Callable[[], None]
    ) -> None:
        self._tasks, self._restart, self._changed = tasks, restart, changed
        self.source = ""  # the key or the button that is being held

    def hold(self, source: str) -> None:
        self._tasks.after(HOLD_MS, self._restart)
        self.source = source
        self._changed()

    def let_go(self) -> None:
        if self.source:
            self._tasks.cancel(self._restart)
            self.source = ""
            self._changed()
