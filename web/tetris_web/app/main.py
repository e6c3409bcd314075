"""Where the loader hands over: wire the parts together, and show the title screen."""

from __future__ import annotations

from contextlib import suppress

import js
from pyodide.ffi import to_js

from .address import Address
from .browser.audio import Audio
from .browser.callbacks import Callbacks
from .browser.dom import by_id
from .browser.host import embedded
from .browser.links import page_query
from .flow import Flow
from .screens.shell import Screen
from .site_data import Site


def start() -> None:
    site = Site(by_id("site-data").textContent)
    address = Address(page_query(), site)
    callbacks = Callbacks()  # never closed: these last as long as the page
    audio = Audio(callbacks, site.sounds)
    flow = Flow(callbacks, site, address, audio)

    def mute(muted: bool) -> None:
        by_id("mute").setAttribute("aria-pressed", muted)
        audio.mute(muted)
        if flow.shell.screen is Screen.PLAYING:
            flow.shell.focus()  # or the next Space would press this button again

    def crashed(error: Exception) -> None:
        from .screens.crash import show_crash

        with suppress(Exception):  # pausing draws, which may be just what is broken
            flow.pause()
        show_crash(error, flow.play.game if flow.play else None, site.texts)

    Callbacks.on_error = crashed
    mute(embedded() if address.sound is None else not address.sound)
    callbacks.on_click("mute", lambda: mute(by_id("mute").getAttribute("aria-pressed") != "true"))
    js.fourfold.state = callbacks.proxy(lambda: to_js(_state(flow), create_pyproxies=False))
    flow.shell.show(Screen.READY)
    js.performance.mark("fourfold:playable")
    flow.host.tell("ready")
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
