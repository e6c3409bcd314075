"""Where the loader hands over: wire the lab together, and open the first file."""

from __future__ import annotations

import json
from collections.abc import Callable
from importlib.resources import read_text
from typing import Any

import js
from pyodide.ffi import to_js

from ..app.browser.links import page_query
from ..app.browser.look import Look
from ..app.browser.scheduler import BrowserScheduler
from ..app.browser.storage import LocalStorage
from ..app.browser.touch import listen_to_touch
from ..app.dialogs.crash import show_crash
from ..app.reports import game_state
from ..app.site_data import Site
from ..app.stored.settings import Preferences
from ..app.stored.store import Store
from ..binding.callbacks import Callbacks
from ..binding.dom import by_id, embedded
from ..binding.keyboard import Keyboard
from .board import LabBoard
from .bot_tab import BotTab
from .console import LabConsole
from .drafts import Drafts
from .editor import Editor
from .panes import Tab
from .rules_tab import RulesTab


def start(languages: str, create_editor: Callable[..., Any]) -> None:
    site = Site(by_id("site-data").textContent, languages, js.document.documentElement.lang)
    texts, query = site.texts, page_query()
    callbacks, scheduler = Callbacks(), BrowserScheduler()  # these last as long as the page
    Callbacks.on_error = lambda error: show_crash(error, None, texts)
    store = Store(LocalStorage(), lambda why: _notify(texts(f"lab.storage.{why}")))
    preferences = Preferences(store)
    look = Look(callbacks, site, preferences, theme_is_given=embedded() and "theme" in query)
    by_id("lab-home").hidden = embedded()

    board, console = LabBoard(look, texts), LabConsole(callbacks, texts)
    bot_tab = BotTab(scheduler, board, console, texts)
    rules_tab = RulesTab(scheduler, board, console, texts, preferences.now.handling)
    drafts = Drafts(store, json.loads(read_text("tetris_web.lab", "examples.json")))
    tabs: dict[str, Tab] = {"bot": bot_tab, "rules": rules_tab}
    editor = Editor(callbacks, create_editor, drafts, tabs, console, texts)
    _wire_bot_tab(callbacks, bot_tab)
    _wire_rules_tab(callbacks, rules_tab, preferences)

    def state() -> dict[str, object]:
        """What `window.fourfold.state()` returns."""
        own = {"screen": str(board.activity), "mode": "lab"}
        return game_state(board.game) | own | {"example": editor.name, "text": editor.text}

    # Never "ready", on which a new release would reload the page under someone's fingers.
    js.document.body.dataset.screen = "lab"
    editor.open(drafts.first(query.get("example", "")))
    js.fourfold.state = callbacks.proxy(lambda: to_js(state(), create_pyproxies=False))
    js.performance.mark("fourfold:playable")


def _wire_bot_tab(callbacks: Callbacks, tab: BotTab) -> None:
    speed = by_id("speed")  # its value is milliseconds for a piece
    tab.set_speed(int(speed.value))
    callbacks.on(speed, "change", lambda _: tab.set_speed(int(speed.value)))
    callbacks.on_click("run", tab.run)
    callbacks.on_click("score", tab.score)
    callbacks.on_click("stop", tab.stop)
    callbacks.on_click("stop", by_id("run").focus)


def _wire_rules_tab(callbacks: Callbacks, tab: RulesTab, preferences: Preferences) -> None:
    Keyboard(callbacks, by_id("board"), tab).bind(preferences.now.bindings)
    listen_to_touch(callbacks, tab, preferences)
    callbacks.on_click("try", tab.run)
    callbacks.on_click("board", tab.run)
    callbacks.on_click("afresh", lambda: tab.run(afresh=True))
    callbacks.on_click("pause", tab.pause)
    callbacks.on_click("pause", by_id("try").focus)
    callbacks.on(by_id("pause"), "pointerdown", lambda event: event.preventDefault())
    callbacks.on(by_id("board"), "blur", lambda _: tab.pause())


def _notify(text: str) -> None:
    by_id("lab-notice").textContent = text
