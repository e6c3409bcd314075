"""Where the loader hands over: wire the parts together, and show the title screen."""

from __future__ import annotations

import json

import js
from pyodide.ffi import to_js

from .address import Address
from .browser.audio import Audio
from .browser.callbacks import Callbacks
from .browser.dom import by_id
from .flow import Flow
from .screens.shell import Screen
from .texts import Texts


def start() -> None:
    site = json.loads(by_id("site-data").textContent)
    texts = Texts(site["texts"])
    query = dict(js.URLSearchParams.new(js.location.search).entries())
    address = Address(query, site["modes"], texts)
    callbacks = Callbacks()  # never closed: these last as long as the page
    audio = Audio(callbacks, site["sounds"])
    flow = Flow(callbacks, address, texts, audio)

    def toggle_mute() -> None:
        muted = by_id("mute").getAttribute("aria-pressed") != "true"
        by_id("mute").setAttribute("aria-pressed", muted)
        audio.mute(muted)
        if flow.shell.screen is Screen.PLAYING:
            flow.shell.focus()  # or the next Space would press this button again

    callbacks.on_click("mute", toggle_mute)
    js.fourfold.state = callbacks.proxy(lambda: to_js(_state(flow), create_pyproxies=False))
    flow.shell.show(Screen.READY)
    js.performance.mark("fourfold:playable")
    audio.load()


def _state(flow: Flow) -> dict[str, object]:
    """What `window.fourfold.state()` returns. Pages and tests rely on these names."""
    state: dict[str, object] = {"screen": str(flow.shell.screen)}
    if flow.play:
        game, piece = flow.play.game, flow.play.game.piece
        state |= {
            "mode": flow.title.mode,
            "seed": game.seed,
            "score": game.score,
            "lines": game.lines,
            "level": game.level,
            "pieces": game.pieces,
            "time": game.time_ms,
            "board": str(game.board),
            "piece": piece and {"name": piece.name, "cells": piece.cells},
            "replay": game.replay().encode(),
        }
    return state
