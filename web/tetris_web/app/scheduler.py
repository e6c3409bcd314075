"""How the page's logic has things done later. The browser gives one kind, and the tests another."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterator
from typing import Any, Protocol

Message = dict[str, Any]
OUT_OF_MEMORY = "out of memory"  # the failure that worker.js reports at 512 MB


class Timer(Protocol):
    def start(self, ms: int) -> None: ...

    def stop(self) -> None: ...


class Worker(Protocol):
    @property
    def is_up(self) -> bool:
        """Whether its Python has started. Until then, messages wait."""

    def send(self, message: Message) -> None: ...

    def stop(self) -> None: ...


class Scheduler(Protocol):
    def now(self) -> float:
        """Milliseconds, on the clock of input and frames."""

    def timer(self, action: Callable[[], object]) -> Timer: ...

    def worker(
        self, module: str, on_message: Callable[[Message], None], on_failure: Callable[[str], None]
    ) -> Worker:
        """A second Python, which calls the module's `serve(send)` to get what takes messages."""

    def run(self, work: Awaitable[object]) -> None:
        """Begin it now, and go on whenever what it waits for is done, even after `close`."""

    async def rest(self) -> None:
        """Let the page draw, and take input."""

    def close(self) -> None:
        """Stop all of its timers and workers."""


def work_in_slices(
    scheduler: Scheduler,
    steps: Iterator[int],
    slice_ms: int,
    done: Callable[[], object],
    progress: Callable[[int], None] = lambda step: None,
) -> None:
    """Run through `steps` with rests, so that the page stays alive. The first slice runs now."""

    def work() -> None:
        deadline = scheduler.now() + slice_ms
        for step in steps:
            if scheduler.now() > deadline:
                progress(step)
                rest.start(0)
                return
        done()

    rest = scheduler.timer(work)
    work()
