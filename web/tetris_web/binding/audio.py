"""Play music and sound effects. Whatever fails here, the game goes on in silence."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException

from .callbacks import Callbacks
from .music import Music, decoded, rate_of
from .timing import spawn


class Audio:
    """A player of the sounds in `urls`, by name. The one named "music" loops.

    Nothing is fetched before `load`.
    """

    def __init__(self, callbacks: Callbacks, urls: Mapping[str, str]) -> None:
        self._urls = urls
        self._music, self._music_wanted = Music(callbacks), False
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
                spawn(self._music.load(url) if name == "music" else self._load(name, url))

    def set_levels(self, music: int, effects: int) -> None:
        """Set each volume, from 0 to 100. It is squared, which is how loudness is heard."""
        self._levels = {"music": (music / 100) ** 2, "effects": (effects / 100) ** 2}
        self._update()

    def play_music(self, wanted: bool) -> None:
        self._music_wanted = wanted
        if wanted and self._context:
            self.unlock()  # a phone call or another tab may have suspended it
        self._update()

    def transpose(self, semitones: int) -> None:
        """Change the key of the music, which quickens as it rises, and of the effects with it."""
        self._music.transpose(semitones)

    def play(self, name: str, semitones: int = 0) -> None:
        if self._gains and self._levels["effects"] and name in self._effects:
            rate = rate_of(self._music.semitones + semitones)
            with suppress(JsException):
                js.fourfoldShortcuts.play(self._gains["effects"], self._effects[name], rate)

    def unlock(self) -> None:
        with suppress(JsException, AttributeError):
            if not self._context:
                self._connect()
            if self._context.state != "running":
                spawn(self._context.resume())
            else:
                self._first_keys.close()

    def _connect(self) -> None:
        self._context = context = js.AudioContext.new()
        self._gains = {name: context.createGain() for name in self._levels}
        for gain in self._gains.values():
            gain.connect(context.destination)
        self._music.connect(self._gains["music"])
        # The browser does this itself, since by then no Python can run.
        js.window.addEventListener("fourfold:fatal", context.suspend.bind(context))
        self._update()

    def _update(self) -> None:
        for name, gain in self._gains.items():
            gain.gain.value = self._levels[name]
        self._music.play(self._music_wanted and self._levels["music"] > 0)

    async def _load(self, name: str, url: str) -> None:
        self._effects[name] = await decoded(await js.fetch(url))
