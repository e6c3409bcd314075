"""Music and effects. Sound is a luxury: whatever fails here, the game goes on in silence."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Mapping
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException

from .callbacks import Callbacks
from .dom import by_id

# AttributeError is a browser with no Web Audio.
FAILURES = (JsException, AttributeError)


class Audio:
    def __init__(self, callbacks: Callbacks, urls: Mapping[str, str]) -> None:
        self._urls = urls
        self._music = by_id("music")
        self._music_wanted = False
        self._muted = False
        self._touched = False
        self._effects: dict[str, Any] = {}
        self._context: Any = None
        self._tasks: set[asyncio.Future[None]] = set()
        # Browsers allow sound only from these events; a touch's pointerdown is not enough.
        for kind in ("keydown", "pointerup"):
            callbacks.on(js.window, kind, lambda _: self._unlock(), capture=True)

    def load(self) -> None:
        for name, url in self._urls.items():
            self._attempt(self._load_music(url) if name == "music" else self._load(name, url))

    def mute(self, muted: bool) -> None:
        self._muted = muted
        self._update_music()

    def play_music(self, wanted: bool) -> None:
        self._music_wanted = wanted
        self._update_music()

    def rewind_music(self) -> None:
        self._music.currentTime = 0

    def play(self, name: str) -> None:
        if self._context and not self._muted and name in self._effects:
            with suppress(*FAILURES):
                source = self._context.createBufferSource()
                source.buffer = self._effects[name]
                source.connect(self._context.destination)
                source.start()

    def _unlock(self) -> None:
        self._touched = True
        with suppress(*FAILURES):
            if not self._context:
                self._context = js.AudioContext.new()
            if self._context.state != "running":
                self._attempt(self._context.resume())

    def _update_music(self) -> None:
        if self._music_wanted and self._touched and not self._muted and self._music.src:
            with suppress(*FAILURES):
                self._attempt(self._music.play())
        else:
            self._music.pause()

    async def _load(self, name: str, url: str) -> None:
        data = await (await js.fetch(url)).arrayBuffer()
        # An offline context can decode before the player has touched anything.
        decoder = js.OfflineAudioContext.new(1, 1, 44100)
        self._effects[name] = await decoder.decodeAudioData(data)

    async def _load_music(self, url: str) -> None:
        # From a cache, Safari plays an address only if ranges are answered. A blob always plays.
        self._music.src = js.URL.createObjectURL(await (await js.fetch(url)).blob())
        self._update_music()

    def _attempt(self, work: Awaitable[object]) -> None:
        async def quietly() -> None:
            with suppress(*FAILURES):
                await work

        task = asyncio.ensure_future(quietly())
        self._tasks.add(task)  # the event loop holds tasks only weakly
        task.add_done_callback(self._tasks.discard)
