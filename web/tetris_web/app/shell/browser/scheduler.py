"""Schedules the page's tasks by the browser's clock, timers and workers."""

from __future__ import annotations

from collections.abc import Awaitable, Callable

import js
from pyodide.ffi import JsException

from ....binding.callbacks import Callbacks
from ....binding.timing import now, spawn
from ..tasks import Message, Worker


class BrowserScheduler:
    now = staticmethod(now)

    async def sleep(self, ms: int) -> None:
        await js.Promise.new(lambda resolve, _: js.setTimeout(resolve, ms))

    def run(self, work: Awaitable[object]) -> None:
        async def reported() -> None:
            try:
                await work
            except JsException as error:  # which `spawn` would take for a harmless refusal
                Callbacks.on_error(error)

        spawn(reported())

    def worker(
        self, module: str, on_message: Callable[[Message], None], on_failure: Callable[[str], None]
    ) -> Worker:
        from .worker import start_worker

        return start_worker(module, on_message, on_failure)
