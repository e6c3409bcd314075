"""Loop the music, and change its key.

An <audio> element streams it as it was written. In another key a decoded copy takes over, since
Safari does not change the pitch of an element that plays through Web Audio (WebKit bug 240405).
"""

from __future__ import annotations

from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException

from .callbacks import Callbacks
from .dom import make
from .timing import spawn

LONGEST_DECODED_SECONDS = 300  # which in stereo take 100 MB


def rate_of(semitones: int) -> float:
    return 2 ** (semitones / 12)


async def decoded(file: Any) -> Any:
    """Return the AudioBuffer of a Response or a Blob."""
    # An offline context can decode before the player has touched anything.
    decoder = js.OfflineAudioContext.new(1, 1, 44100)
    return await decoder.decodeAudioData(await file.arrayBuffer())


class Music:
    """One track, which is silent until it is loaded, connected and wanted."""

    def __init__(self, callbacks: Callbacks) -> None:
        self._element = make("audio", id="music", loop="")
        js.document.body.append(self._element)
        callbacks.on(self._element, "durationchange", lambda _: self._update())
        self._wanted, self._semitones = False, 0
        self._gain: Any = None
        self._undecoded: Any = None  # the file, until decoding starts
        self._buffer: Any = None
        self._source: Any = None  # which plays the buffer, while that is heard
        self._start_time = 0.0  # by the context's clock, when the source was at the track's start

    @property
    def semitones(self) -> int:
        """Return the key that it is in. A track that is not decoded stays in its own."""
        return self._semitones if self._buffer or not self._element.src else 0

    async def load(self, url: str) -> None:
        # From a cache, Safari plays an address only if ranges are answered. A blob always plays.
        self._undecoded = await (await js.fetch(url)).blob()
        self._element.src = js.URL.createObjectURL(self._undecoded)
        self._update()

    def connect(self, gain: Any) -> None:
        # iOS ignores an <audio> element's own volume.
        gain.context.createMediaElementSource(self._element).connect(gain)
        self._gain = gain

    def play(self, wanted: bool) -> None:
        self._wanted = wanted
        self._update()

    def transpose(self, semitones: int) -> None:
        if semitones != self._semitones:
            self._semitones = semitones
            self._stop_source()
            self._update()

    def _update(self) -> None:
        element = self._element
        if self._semitones and self._undecoded and element.duration <= LONGEST_DECODED_SECONDS:
            file, self._undecoded = self._undecoded, None
            spawn(self._decode(file))
        with suppress(JsException):
            if not (self._wanted and self._gain and element.src):
                self._stop_source()
                element.pause()
            elif not self.semitones:
                spawn(element.play())
            elif not self._source:
                element.pause()
                self._start_source(element.currentTime)

    async def _decode(self, file: Any) -> None:
        self._buffer = await decoded(file)
        self._update()

    def _start_source(self, seconds: float) -> None:
        context, rate = self._gain.context, rate_of(self._semitones)
        source = context.createBufferSource()
        source.buffer, source.loop, source.playbackRate.value = self._buffer, True, rate
        source.connect(self._gain)
        source.start(0, seconds)
        self._source, self._start_time = source, context.currentTime - seconds / rate

    def _stop_source(self) -> None:
        """Stop the decoded copy, and leave its place with the element."""
        if source := self._source:
            self._source = None
            source.stop()
            played = (source.context.currentTime - self._start_time) * source.playbackRate.value
            self._element.currentTime = played % self._buffer.duration
