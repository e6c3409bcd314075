"""Hears of what other tabs store, and tells them what this one puts in the database."""

from __future__ import annotations

from contextlib import suppress

import js
from pyodide.ffi import JsException

from ...binding.callbacks import Callbacks
from ...binding.dom import DomEvent
from ..library import Library
from ..stored.changes import Topic, topic_of
from ..stored.store import PREFIX

CHANNEL = "fourfold"


def follow_other_tabs(callbacks: Callbacks, library: Library) -> None:
    """A hidden tab takes no notice, and reads everything again when it is shown."""

    def heard(*topics: Topic) -> None:
        if not js.document.hidden:
            library.changes.note(*topics)

    def stored(event: DomEvent) -> None:
        if not event.key:  # all of localStorage was cleared
            heard(*Topic)
        elif event.key.startswith(PREFIX):
            heard(topic_of(event.key.removeprefix(PREFIX)))

    callbacks.on(js.window, "storage", stored)
    callbacks.on(js.document, "visibilitychange", lambda _: heard(*Topic))
    with suppress(JsException):  # a sandboxed frame may not, and has no database to share
        channel = js.BroadcastChannel.new(CHANNEL)
        callbacks.on(channel, "message", lambda _: heard(Topic.HISTORY))
        library.tell_other_tabs = lambda: channel.postMessage("")
