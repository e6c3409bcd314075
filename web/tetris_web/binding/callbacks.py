"""Manage every way that the browser calls into Python.

A Python function that JavaScript keeps needs a proxy, and a proxy lives until it is destroyed.
So each is made once, by a `Callbacks`, whose `close` undoes everything that it set up.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import ExitStack
from typing import Any, ClassVar

import js
from pyodide.ffi import create_proxy

from .dom import DomEvent, Element, by_id


def _log(error: Exception) -> None:
    import traceback  # slow to import, and only faults need it

    js.console.error("".join(traceback.format_exception(error)))


class Callbacks:
    # Every call from the browser passes through here, so here is where errors are caught.
    on_error: ClassVar[Callable[[Exception], None]] = _log
    halted: ClassVar[bool] = False

    def __init__(self) -> None:
        self._undo = ExitStack()

    def proxy(self, function: Callable[..., object]) -> Any:
        def guarded(*arguments: object) -> object:
            try:
                return None if Callbacks.halted else function(*arguments)
            except Exception as error:
                Callbacks.on_error(error)
                return None

        proxy = create_proxy(guarded)
        self._undo.callback(proxy.destroy)
        return proxy

    def on(
        self,
        target: Element,
        kind: str,
        handler: Callable[[DomEvent], object],
        *,
        capture: bool = False,
    ) -> None:
        self.listen(target, kind, self.proxy(handler), capture)

    def listen(self, target: Element, kind: str, listener: Any, capture: bool = False) -> None:
        """Add a listener that is already a proxy, or a JavaScript function."""
        target.addEventListener(kind, listener, capture)
        self._undo.callback(target.removeEventListener, kind, listener, capture)

    def on_click(self, element_id: str, action: Callable[[], object]) -> None:
        self.on(by_id(element_id), "click", lambda _: action())

    def on_resize(self, element: Element, action: Callable[[], object]) -> None:
        """Call `action` when the element's size changes, or the pixel ratio, as in a zoom."""
        observer = js.ResizeObserver.new(self.proxy(lambda *_: action()))
        observer.observe(element)
        self._undo.callback(observer.disconnect)

        watched: list[Element] = []

        def watch_ratio() -> None:
            watched[:] = [js.matchMedia(f"(resolution: {js.devicePixelRatio}dppx)")]
            watched[0].onchange = changed

        def stop_watching() -> None:
            watched[0].onchange = None

        def ratio_changed(_: DomEvent) -> None:
            stop_watching()
            watch_ratio()
            action()

        changed = self.proxy(ratio_changed)
        watch_ratio()
        self._undo.callback(stop_watching)

    def at_close(self, action: Callable[[], object]) -> None:
        self._undo.callback(action)

    def close(self) -> None:
        self._undo.close()


def halt() -> None:
    """Ignore every later call from the browser. scripts/fatal.js calls this."""
    Callbacks.halted = True
