"""Where the loader hands over: wire the parts together, and open the first scene."""

from __future__ import annotations

from contextlib import suppress

import js
from pyodide.ffi import to_js

from .app import App
from .browser import links
from .browser.callbacks import Callbacks
from .browser.dom import by_id
from .browser.host import embedded
from .devices import Devices
from .look_and_sound import LookAndSound
from .modes import PRACTICE, practice
from .site_data import Site


def start(languages: str) -> None:
    """`languages` is JSON: every text in each of them. The loader has chosen one for the page."""
    site = Site(by_id("site-data").textContent, languages, js.document.documentElement.lang)
    callbacks = Callbacks()  # never closed: these last as long as the page
    app = App(callbacks, site)
    Callbacks.on_error = lambda error: _crashed(app, error)
    Devices(callbacks, app)
    LookAndSound(callbacks, app)
    app.preferences.reload()
    js.fourfold.state = callbacks.proxy(lambda: to_js(_state(app), create_pyproxies=False))
    callbacks.on(js.window, "hashchange", lambda _: _open_linked_replay(app))
    _open_first_scene(app)


def _open_first_scene(app: App) -> None:
    """A replay in the address, or else the game that was under way, or else the title screen."""
    choice = by_id("modes").querySelector(":checked")
    last = "" if embedded() else app.settings.last_mode  # a post shows what its author chose
    chosen_while_loading = "data-chosen" in by_id("modes").getAttributeNames()
    usual = app.address.mode or (last if last in app.site.modes else None)
    app.mode = choice.value if chosen_while_loading or not usual else usual
    if _open_linked_replay(app):
        return
    setup = app.setup()
    if last == PRACTICE and not app.address.mode and (saved := app.saves.find(PRACTICE)):
        app.restore(practice(saved[0], app.texts), saved, paused=True)
    elif setup.continues(saved := app.saves.find(setup.slot)) and not setup.problems:
        app.restore(setup, saved, paused=True)
    else:
        app.show_title()


def _open_linked_replay(app: App) -> bool:
    if linked := js.location.hash.startswith(links.REPLAY_MARK):
        app.watch(js.location.hash)
    return bool(linked)


def _crashed(app: App, error: Exception) -> None:
    from .dialogs.crash import show_crash

    with suppress(Exception):  # pausing draws, which may be just what is broken
        app.scene.pause()
    show_crash(error, app.scene.game, app.texts)


def _state(app: App) -> dict[str, object]:
    """What `window.fourfold.state()` returns. Pages and tests rely on these names."""
    state: dict[str, object] = {"screen": str(app.shell.screen)}
    if game := app.scene.game:
        piece = game.piece
        state |= {
            "mode": app.scene.mode,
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
    if rival := app.scene.rival:
        state["rival"] = {"board": str(rival.board), "pieces": rival.pieces, "lines": rival.lines}
    return state
