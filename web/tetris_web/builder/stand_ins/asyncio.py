"""Stand in for as much of asyncio as Pyodide needs to make a promise awaitable."""

from __future__ import annotations

from collections.abc import Callable, Generator


class CancelledError(BaseException):
    pass


class Future:
    """Holds a result to come. The binding's `spawn` drives what awaits one, with no event loop."""

    def __init__(self) -> None:
        self._outcome: tuple[object, BaseException | None] | None = None
        self._callbacks: list[Callable[[Future], object]] = []

    def done(self) -> bool:
        return self._outcome is not None

    def add_done_callback(self, callback: Callable[[Future], object]) -> None:
        self._callbacks.append(callback)

    def set_result(self, result: object, error: BaseException | None = None) -> None:
        self._outcome = result, error
        while self._callbacks:
            self._callbacks.pop(0)(self)

    def set_exception(self, error: BaseException) -> None:
        self.set_result(None, error)

    def __await__(self) -> Generator[Future, None, object]:
        while self._outcome is None:
            yield self
        result, error = self._outcome
        if error:
            raise error
        return result


class _Loop:
    create_future = Future


get_event_loop = _Loop
