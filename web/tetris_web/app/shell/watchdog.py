"""A limit on how long a worker may stay silent. One that is terminated sends no event at all."""

from __future__ import annotations

from collections.abc import Callable

from .tasks import Tasks, Worker

SILENT = "the worker stopped answering"


async def wait_out(worker: Worker, seconds: int, tasks: Tasks, expired: Callable[[], None]) -> None:
    """Call `expired` after so many seconds, unless this task is cancelled or replaced first.

    They are counted one at a time, so that a device's sleep is not taken for silence, and not
    while the worker is starting, since it has its own limit for that.
    """
    while seconds:
        await tasks.sleep(1000)
        seconds -= worker.is_up
    expired()
