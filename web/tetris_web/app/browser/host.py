"""The page that embeds this one, and the messages to and from it. See docs/embedding.md."""

from __future__ import annotations

from collections.abc import Callable

import js
from pyodide.ffi import to_js

from ...binding.callbacks import Callbacks
from ...binding.dom import DomEvent, embedded
from ..orders import ORDERS, VERSION, read_order


class Host:
    """Outside a frame there is no host, and this does nothing."""

    def __init__(self, callbacks: Callbacks) -> None:
        self.obey: Callable[[str], None] = lambda order: None
        self._embedded = embedded()
        if self._embedded:
            callbacks.on(js.window, "message", self._heard)

    def tell(self, kind: str, **details: object) -> None:
        if self._embedded:
            # Any site may embed the game, and a score is no secret.
            js.parent.postMessage(to_js({"fourfold": VERSION, "type": kind, **details}), "*")

    def _heard(self, event: DomEvent) -> None:
        if event.source != js.parent:
            return
        try:
            kind = read_order(event.data, ORDERS)
        except ValueError as error:
            self.tell("error", message=str(error))
            return
        if kind:
            self.obey(kind)
