"""The page that embeds this one, and the messages to and from it. See docs/embedding.md."""

from __future__ import annotations

from collections.abc import Callable, Mapping

import js
from pyodide.ffi import to_js

from .callbacks import Callbacks
from .dom import DomEvent

VERSION = 1
LEAST_IN_VIEW = 0.25  # of the frame's area


def embedded() -> bool:
    return bool(js.parent != js.window)


class Host:
    """Outside a frame there is no host, and this does nothing."""

    def __init__(self, callbacks: Callbacks, orders: Mapping[str, Callable[[], None]]) -> None:
        self._orders = orders
        self._embedded = embedded()
        self._in_view = True
        if self._embedded:
            callbacks.on(js.window, "message", self._heard)
            observer = js.IntersectionObserver.new(
                callbacks.proxy(self._scrolled), threshold=to_js([0, LEAST_IN_VIEW])
            )
            observer.observe(js.document.documentElement)

    def tell(self, kind: str, **details: object) -> None:
        if self._embedded:
            # Any site may embed the game, and a score is no secret.
            js.parent.postMessage(to_js({"fourfold": VERSION, "type": kind, **details}), "*")

    def _heard(self, event: DomEvent) -> None:
        version = getattr(event.data, "fourfold", None)
        if event.source != js.parent or version is None:
            return
        kind = getattr(event.data, "type", None)
        if type(version) is not int or version != VERSION:
            self.tell("error", message=f"fourfold must be {VERSION}, the version of the messages")
        elif not isinstance(kind, str) or kind not in self._orders:
            self.tell("error", message=f"type must be one of: {', '.join(self._orders)}")
        else:
            self._orders[kind]()
            self._pause_if_unseen()

    def _scrolled(self, entries: DomEvent, _: object) -> None:
        self._in_view = entries[-1].intersectionRatio >= LEAST_IN_VIEW
        self._pause_if_unseen()

    def _pause_if_unseen(self) -> None:
        if not self._in_view:
            self._orders["pause"]()
