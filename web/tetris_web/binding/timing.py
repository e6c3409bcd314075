"""Run work later: after a delay, in a frame, or when a promise settles."""

from __future__ import annotations

from collections.abc import Awaitable, Callable

import js
from pyodide.ffi import JsException

from .callbacks import Callbacks


class Timer:
    """A timer that calls `action` once after `start`, unless it is stopped or started again."""

    def __init__(self, callbacks: Callbacks, action: Callable[[], object]) -> None:
        self._proxy = callbacks.proxy(action)
        self._handle = 0
        callbacks.at_close(self.stop)

    def start(self, ms: int) -> None:
        self.stop()
        self._handle = js.setTimeout(self._proxy, ms)

    def stop(self) -> None:
        if self._handle:
            js.clearTimeout(self._handle)
            self._handle = 0


class Frames:
    """A loop that calls `on_frame` with the time of each frame, from `start` to `stop`.

    `on_frame` may return how many milliseconds can pass before it needs another. Even an empty
    frame costs more than a move, so none is asked for until then, unless `wake` is called.
    """

    SHORTEST_SLEEP_MS = 20

    def __init__(self, callbacks: Callbacks, on_frame: Callable[[float], int | None]) -> None:
        self._on_frame = on_frame
        self._proxy = callbacks.proxy(self._frame)
        self._alarm = Timer(callbacks, self.wake)
        self._running = False
        self._handle = 0
        callbacks.at_close(self.stop)

    def start(self) -> None:
        self._running = True
        self.wake()

    def stop(self) -> None:
        js.cancelAnimationFrame(self._handle)
        self._alarm.stop()
        self._running, self._handle = False, 0

    def wake(self) -> None:
        if self._running and not self._handle:
            self._handle = js.requestAnimationFrame(self._proxy)

    def sleep(self, ms: int) -> None:
        if ms < self.SHORTEST_SLEEP_MS:
            self.wake()
        elif self._running and not self._handle:
            self._alarm.start(ms)

    def _frame(self, now_ms: float) -> None:
        self._handle = 0
        self.sleep(self._on_frame(now_ms) or 0)


def now() -> float:
    """Return the time in milliseconds, on the clock of events and frames."""
    return float(js.performance.now())


def spawn(work: Awaitable[object]) -> None:
    """Run in the background something that the browser is free to refuse.

    The game's library has no event loop, so each promise that is awaited wakes the work itself.
    """
    steps = work.__await__()

    def step(_: object = None) -> None:
        if Callbacks.halted:
            return
        try:
            next(steps).add_done_callback(step)
        except (StopIteration, JsException):
            pass
        except Exception as error:
            Callbacks.on_error(error)

    step()
