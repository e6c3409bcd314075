"""Where the loader hands over: make the parts, give each the others that it uses, and begin.

Dialogs are imported when first opened, so that the title comes sooner.
"""

from __future__ import annotations

from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import Any

import js
from pyodide.ffi import to_js

from ..binding.audio import Audio
from ..binding.callbacks import Callbacks
from ..binding.dom import by_id, embedded
from ..binding.timing import Timer
from .arrival import Frame, arrive
from .browser import devices, links
from .browser.database import IndexedDatabase, ask_to_persist
from .browser.history import TabHistory
from .browser.host import Host
from .browser.look import Look, follow_settings
from .browser.scheduler import BrowserScheduler
from .browser.storage import LocalStorage
from .browser.tabs import follow_other_tabs
from .browser.touch import lay_out_touch, listen_to_touch
from .choices import Choices
from .key_labels import KeyLabels
from .library import Library
from .mute import Mute
from .navigator import Navigator
from .notices import Notices
from .replay_links import LINK_MARKS
from .reports import Outbox, state_of
from .scenes.scene import IN_PLAY, Screen
from .screens.notice import NoticeView
from .screens.screens import Screens
from .screens.shell import close_dialogs, focus
from .site_data import Site
from .stored.changes import Topic
from .stored.settings import Preferences
from .stored.store import Store


def start(texts: str) -> None:
    """`texts` is JSON: every text, in the language that the loader has chosen."""
    Page(Site(by_id("site-data").textContent, texts)).begin()


def date_ms() -> int:
    return int(js.Date.now())


class Page:
    """Only this file knows all of the parts. Nothing is handed the page itself."""

    def __init__(self, site: Site) -> None:
        self.callbacks = callbacks = Callbacks()  # never closed: these last as long as the page
        self.texts = texts = site.texts
        self.notices = notices = Notices(BrowserScheduler(), NoticeView().draw)
        self.notify = notices.show
        self.store = Store(LocalStorage(), lambda why: notices.warn(why, texts(f"storage.{why}")))
        self.preferences = preferences = Preferences(self.store)
        self.library = Library(self.store, IndexedDatabase(), site, BrowserScheduler(), date_ms)
        self.library.on_valuable = cache(ask_to_persist) if not embedded() else lambda: None
        query = links.page_query()
        self.choices = Choices(site, query, preferences, links.replace_address, date_ms)
        self.choices.has_keyboard = not js.matchMedia(
            "(pointer: coarse) and (any-hover: none)"
        ).matches
        self.labels = KeyLabels(preferences, texts)
        self.look = Look(
            callbacks, site, preferences, embedded() and bool(self.choices.address.theme)
        )
        self.audio = Audio(callbacks, site.sounds)
        self.mute = Mute(preferences, self.choices.address.sound, embedded())
        self.host = Host(callbacks)
        self.outbox = Outbox(self.host.tell)
        self.screens = screens = Screens(
            look=self.look,
            audio=self.audio,
            preferences=preferences,
            texts=texts,
            key_label=self.labels.label,
            notices=notices,
        )
        self.navigator = Navigator(
            self.choices, preferences, self.library, screens, BrowserScheduler, self.outbox.tell
        )
        self.navigator.learn.fetch = lambda: self.fetch_part("learn")
        self.navigator.compete.fetch = lambda: self.fetch_part("compete")
        notices.follow(self.navigator)
        self.playable = False

    def begin(self) -> None:
        callbacks, navigator = self.callbacks, self.navigator
        Callbacks.on_error = self.crashed
        devices.listen_to_keys(callbacks, navigator, self.preferences, self.labels)
        devices.listen_to_gamepads(
            callbacks, navigator, self.preferences, self.gamepad_plugged, self.gamepad_unbound
        )
        devices.pause_when_away(callbacks, navigator)
        listen_to_touch(callbacks, navigator, self.preferences)
        follow_settings(callbacks, self.preferences, self.settings_changed)
        for element_id, action in {
            "mute": self.toggle_mute,
            "settings": self.open_settings,
            "paused-settings": self.open_settings,
            "saves": self.open_saves,
            "records": lambda: navigator.compete(lambda competing: competing.open_records()),
            "customise": self.open_custom,
            "embed": lambda: navigator.compete(lambda competing: competing.open_embed()),
        }.items():
            callbacks.on_click(element_id, action)
        callbacks.on(js.window, "hashchange", lambda _: self.fragment_changed())
        self.host.obey = navigator.obey
        follow_other_tabs(callbacks, self.library)
        self.library.changes.follow(self.preferences.reload, Topic.SETTINGS)
        self.library.watch_the_date()
        js.fourfold.state = callbacks.proxy(
            lambda: to_js(state_of(navigator.scene), create_pyproxies=False)
        )
        navigator.listeners.append(self.scene_opened)
        modes = by_id("modes")
        shown, picked = modes.querySelector(":checked").value, modes.hasAttribute("data-chosen")
        history = TabHistory()
        history.follow_back(callbacks, lambda: navigator.scene.back(), self.choices.drop_fragment)
        navigator.on_playing = history.remember
        framed = Frame.FOCUSED if js.document.hasFocus() else Frame.UNFOCUSED
        frame = framed if embedded() else Frame.NONE
        arrive(
            navigator,
            self.choices,
            self.library,
            shown=shown,
            picked=picked,
            fragment=js.location.hash,
            frame=frame,
            own=history.playing,
        )

    def scene_opened(self) -> None:
        if not self.playable and self.navigator.scene.screen is not Screen.RESTORING:
            self.playable = True
            js.performance.mark("fourfold:playable")
            self.outbox.open()
            self.audio.load()
            Timer(self.callbacks, self.library.tidy).start(0)

    def fragment_changed(self) -> None:
        if js.location.hash.startswith(LINK_MARKS):
            close_dialogs()
            self.navigator.open_replay(js.location.hash, linked=True)

    def settings_changed(self) -> None:
        lay_out_touch(self.preferences.now)
        by_id("mute").setAttribute("aria-pressed", self.mute.on)
        self.audio.set_levels(*self.mute.levels)

    def toggle_mute(self) -> None:
        self.mute.toggle()
        if (screen := self.navigator.scene.screen) in IN_PLAY:
            focus(screen)  # or the next Space would press this button again

    def gamepad_plugged(self, plugged_in: bool) -> None:
        self.notify(self.texts("gamepad.connected" if plugged_in else "gamepad.lost"))
        self.audio.unlock() if plugged_in else self.navigator.scene.pause()

    def gamepad_unbound(self) -> None:
        self.notify(self.texts("gamepad.unbound"))

    async def fetch_part(self, package: str) -> Any:
        from .browser import late

        try:
            content = await late.download(self.texts)
        finally:
            self.notices.withdraw(self.texts("waiting.download"))
        return import_module(f"tetris_web.{package}.main").start(
            content,
            navigator=self.navigator,
            choices=self.choices,
            library=self.library,
            screens=self.screens,
            look=self.look,
            key_label=self.labels.label,
        )

    def open_settings(self) -> None:
        from .dialogs.settings import SettingsDialog

        SettingsDialog(
            self.preferences, self.library, self.labels, self.look, self.audio, self.choices.site
        ).open()

    def open_saves(self) -> None:
        from .dialogs.saves import SavesDialog

        SavesDialog(self.choices.site, self.library, self.navigator.restore).open()

    def open_custom(self) -> None:
        from .dialogs.custom import open_custom_dialog

        open_custom_dialog(self.choices, self.navigator.confirm)  # which resumes, if it can

    def crashed(self, error: Exception) -> None:
        from .dialogs.crash import show_crash

        scene = self.navigator.scene
        with suppress(Exception):  # pausing draws, which may be just what is broken
            scene.pause()
        show_crash(error, next(iter(scene.games), None), self.texts)
