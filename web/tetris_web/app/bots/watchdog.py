"""A limit on how long a worker may stay silent. One that is terminated sends no event at all."""

from __future__ import annotations

from collections.abc import Callable

from ..scheduler import Scheduler, Worker

SILENT = "the worker stopped answering"


class Watchdog:
    """Counts seconds one at a time, so that a device's sleep is not taken for silence.

    It does not count while the worker is starting, since the worker has its own limit for that.
    """

    def __init__(self, scheduler: Scheduler, seconds: int) -> None:
        self._seconds = seconds
        self._timer = scheduler.timer(self._tick)

    def start(self, worker: Worker, expired: Callable[[], None]) -> None:
        """Start counting, or start again."""
        self._worker, self._expired, self._left = worker, expired, self._seconds
        self._timer.start(1000)

    def stop(self) -> None:
        self._timer.stop()

    def _tick(self) -> None:
        self._left -= self._worker.is_up
        self._timer.start(1000) if self._left else self._expired()
