"""Hears of what other tabs store, and tells them what this one puts in the database."""

from __future__ import annotations

from contextlib import suppress

import js
from pyodide.ffi import JsException

from ....binding.callbacks import Callbacks
from ....binding.dom import DomEvent
from ...storage.changes import Changes, Topic, topic_of
from ...storage.store import PREFIX

CHANNEL = "fourfold"


class OtherTabs:
    def __init__(self) -> None:
        self._channel = None
        with suppress(JsException):  # a sandboxed frame may not, and has no database to share
            self._channel = js.BroadcastChannel.new(CHANNEL)

    def tell(self) -> None:
        if self._channel:
            self._channel.postMessage("")

    def follow(self, callbacks: Callbacks, changes: Changes) -> None:
        """Note their changes. A hidden tab takes no notice, and reads all again once shown."""

        def heard(*topics: Topic) -> None:
            if not js.document.hidden:
                changes.note(*topics)

        def stored(event: DomEvent) -> None:
            if not event.key:  # all of localStorage was cleared
                heard(*Topic)
            elif event.key.startswith(PREFIX):
                heard(topic_of(event.key.removeprefix(PREFIX)))

        callbacks.on(js.window, "storage", stored)
        callbacks.on(js.document, "visibilitychange", lambda _: heard(*Topic))
        if self._channel:
            callbacks.on(self._channel, "message", lambda _: heard(Topic.HISTORY))
