"""Passes messages to and from the page that embeds this one. See docs/embedding.md."""

from __future__ import annotations

from collections.abc import Callable

import js
from pyodide.ffi import to_js

from ....binding.callbacks import Callbacks
from ....binding.dom import DomEvent, embedded
from ..orders import ORDERS, VERSION, read_order


def post_to_host(kind: str, **details: object) -> None:
    if embedded():
        # Any site may embed the game, and a score is no secret.
        js.parent.postMessage(to_js({"fourfold": VERSION, "type": kind, **details}), "*")


def listen_to_host(callbacks: Callbacks, obey: Callable[[str], None]) -> None:
    def heard(event: DomEvent) -> None:
        try:
            order = read_order(event.data, ORDERS) if event.source == js.parent else None
        except ValueError as error:
            post_to_host("error", message=str(error))
        else:
            if order:
                obey(order)

    if embedded():
        callbacks.on(js.window, "message", heard)
