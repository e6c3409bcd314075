"""Where the loader hands over: wire the lab together, and open the first file."""

from __future__ import annotations

import json
from collections.abc import Callable
from importlib.resources import read_text
from typing import Any

import js
from pyodide.ffi import to_js

from ..app.browser.callbacks import Callbacks
from ..app.browser.dom import by_id
from ..app.browser.host import embedded
from ..app.browser.links import page_query
from ..app.browser.storage import LocalStorage
from ..app.dialogs.crash import show_crash
from ..app.site_data import Site
from ..app.stored.settings import Preferences, Settings
from ..app.stored.store import Store
from ..app.view.picture import HIGH_CONTRAST, Appearance
from .bench import Bench
from .desk import Desk
from .drafts import Drafts


def start(languages: str, create_editor: Callable[..., Any]) -> None:
    site = Site(by_id("site-data").textContent, languages, js.document.documentElement.lang)
    texts, query = site.texts, page_query()
    callbacks = Callbacks()  # never closed: these last as long as the page
    Callbacks.on_error = lambda error: show_crash(error, None, texts)
    store = Store(LocalStorage(), lambda why: _notify(texts(f"lab.storage.{why}")))
    settings = Preferences(store, lambda: None).now
    _dress(settings, theme_is_given=embedded() and "theme" in query)

    drafts = Drafts(store, json.loads(read_text("tetris_web.lab", "examples.json")))
    bench = Bench(texts, _appearance(site, settings))
    desk = Desk(callbacks, create_editor, drafts, bench, texts, settings)
    # Never "ready", on which a new release would reload the page under someone's fingers.
    js.document.body.dataset.screen = "lab"
    bench.doing = "ready"
    desk.open(drafts.first(query.get("example", "")))
    js.fourfold.state = callbacks.proxy(lambda: to_js(_state(desk, bench), create_pyproxies=False))
    js.performance.mark("fourfold:playable")


def _notify(text: str) -> None:
    by_id("lab-notice").textContent = text


def _dress(settings: Settings, theme_is_given: bool) -> None:
    root = js.document.documentElement
    if settings.theme != "site" and not theme_is_given:
        root.dataset.theme = settings.theme
    root.classList.toggle("high-contrast", settings.high_contrast)
    root.classList.toggle("left-handed", settings.left_handed)
    root.classList.toggle("still", settings.reduced_motion)
    by_id("lab-home").hidden = embedded()


def _appearance(site: Site, settings: Settings) -> Appearance:
    still = settings.reduced_motion or js.matchMedia("(prefers-reduced-motion)").matches
    colours = HIGH_CONTRAST if settings.high_contrast else site.colours
    return Appearance(colours, site.square_size, settings.patterns, motion=not still)


def _state(desk: Desk, bench: Bench) -> dict[str, object]:
    """What `window.fourfold.state()` returns."""
    game, piece = bench.game, bench.game.piece
    return {
        "screen": bench.doing,
        "mode": "lab",
        "example": desk.name,
        "text": desk.text,
        "seed": game.seed,
        "score": game.score,
        "lines": game.lines,
        "pieces": game.pieces,
        "board": str(game.board),
        "piece": piece and {"name": piece.name, "cells": piece.cells},
    }
