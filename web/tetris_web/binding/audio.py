"""Music and effects. Sound is a luxury: whatever fails here, the game goes on in silence."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException

from .callbacks import Callbacks
from .dom import make
from .timing import attempt


class Audio:
    """`urls` are by name, and the one named "music" loops. Nothing is fetched before `load`."""

    def __init__(self, callbacks: Callbacks, urls: Mapping[str, str]) -> None:
        self._urls = urls
        self._music = make("audio", id="music", loop="")
        js.document.body.append(self._music)
        self._music.preservesPitch = self._music.webkitPreservesPitch = False
        self._music_wanted, self._semitones = False, 0
        self._play = js.fourfoldShortcuts.play
        self._levels = {"music": 1.0, "effects": 1.0}
        self._gains: dict[str, Any] = {}
        self._effects: dict[str, Any] = {}
        self._context: Any = None
        self._first_keys = Callbacks()  # closed once sound works, to spare each later key a call
        if hasattr(js, "AudioContext"):
            # Browsers allow sound only from these events; a touch's pointerdown is not enough.
            callbacks.on(js.window, "pointerup", lambda _: self.unlock(), capture=True)
            self._first_keys.on(js.window, "keydown", lambda _: self.unlock(), capture=True)

    def load(self) -> None:
        if hasattr(js, "OfflineAudioContext"):
            for name, url in self._urls.items():
                attempt(self._load_music(url) if name == "music" else self._load(name, url))

    def set_levels(self, music: int, effects: int) -> None:
        """From 0 to 100. The square is nearer to how loudness is heard."""
        self._levels = {"music": (music / 100) ** 2, "effects": (effects / 100) ** 2}
        self._update()

    def play_music(self, wanted: bool) -> None:
        self._music_wanted = wanted
        if wanted and self._context:
            self.unlock()  # a phone call or another tab may have suspended it
        self._update()

    def transpose(self, semitones: int) -> None:
        """The music, which quickens as it rises, and the effects, to stay in its key."""
        if semitones != self._semitones:
            self._semitones = semitones
            self._music.defaultPlaybackRate = self._music.playbackRate = 2 ** (semitones / 12)

    def play(self, name: str, semitones: int = 0) -> None:
        if self._gains and self._levels["effects"] and name in self._effects:
            rate = 2 ** ((self._semitones + semitones) / 12)
            with suppress(JsException):
                self._play(self._gains["effects"], self._effects[name], rate)

    def unlock(self) -> None:
        with suppress(JsException, AttributeError):
            if not self._context:
                self._connect()
            if self._context.state != "running":
                attempt(self._context.resume())
            else:
                self._first_keys.close()

    def _connect(self) -> None:
        self._context = context = js.AudioContext.new()
        self._gains = {name: context.createGain() for name in self._levels}
        for gain in self._gains.values():
            gain.connect(context.destination)
        # iOS ignores an <audio> element's own volume.
        context.createMediaElementSource(self._music).connect(self._gains["music"])
        self._update()

    def _update(self) -> None:
        for name, gain in self._gains.items():
            gain.gain.value = self._levels[name]
        if self._music_wanted and self._gains and self._levels["music"] and self._music.src:
            with suppress(JsException):
                attempt(self._music.play())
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
        self._update()
