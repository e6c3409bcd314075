"""The browser's timers and workers, for the page's logic. See `app/scheduler.py`."""

from __future__ import annotations

from collections.abc import Awaitable, Callable

import js

from ...binding.callbacks import Callbacks
from ...binding.timing import Timer, now, spawn
from ..scheduler import Message, Worker


class BrowserScheduler:
    now = staticmethod(now)

    def __init__(self) -> None:
        self._callbacks = Callbacks()

    def timer(self, action: Callable[[], object]) -> Timer:
        return Timer(self._callbacks, action)

    def worker(
        self, module: str, on_message: Callable[[Message], None], on_failure: Callable[[str], None]
    ) -> Worker:
        from ..bots.messages import THINKER
        from . import worker  # which most visits never need

        if module == THINKER:
            return worker.spare().lend(self._callbacks, on_message, on_failure)
        return worker.Worker(self._callbacks, module, on_message, on_failure)

    def run(self, work: Awaitable[object]) -> None:
        spawn(work)

    @staticmethod
    async def rest() -> None:
        await js.Promise.new(lambda resolve, _: js.setTimeout(resolve, 0))

    def close(self) -> None:
        self._callbacks.close()
