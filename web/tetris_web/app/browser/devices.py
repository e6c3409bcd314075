"""The keyboard, the touch buttons, gamepads and the window's focus, all led to the open scene."""

from __future__ import annotations

from collections.abc import Callable

import js
from pyodide.ffi import to_js

from ...binding.callbacks import Callbacks
from ...binding.dom import DomEvent, embedded
from ...binding.gamepads import Gamepads
from ...binding.keyboard import Keyboard
from ...binding.timing import spawn
from ..key_labels import KeyLabels
from ..navigator import Navigator
from ..scenes.scene import IN_PLAY
from ..screens.shell import dialog_is_open
from ..stored.settings import Preferences
from .look import follow_settings

LEAST_IN_VIEW = 0.25  # of a frame's area


def listen_to_keys(
    callbacks: Callbacks, navigator: Navigator, preferences: Preferences, labels: KeyLabels
) -> None:
    def bind() -> None:
        keyboard.bind(navigator.scene.bindings(preferences.now.bindings))

    async def ask_for_layout() -> None:
        labels.learn((await js.navigator.keyboard.getLayoutMap()).entries())

    keyboard = Keyboard(callbacks, js.window, navigator)
    keyboard.on_key = labels.watch
    # A dialog has the keys even if what had the focus there has just been removed.
    keyboard.blocked = lambda: dialog_is_open() or not navigator.in_view
    # Enter or Space on the chosen mode plays it, as it does on a screen's main button.
    keyboard.confirming = "#modes :checked, main > section .primary"
    navigator.listeners.append(bind)
    preferences.listeners.append(bind)
    if getattr(js.navigator, "keyboard", None):  # Chromium only
        spawn(ask_for_layout())


def listen_to_gamepads(
    callbacks: Callbacks,
    navigator: Navigator,
    preferences: Preferences,
    on_plugged: Callable[[bool], None],
    on_unbound: Callable[[], None],
) -> None:
    def in_menu(name: str) -> None:
        from . import menus

        menus.press(name, pads.actions, navigator.confirm)

    pads = Gamepads(callbacks, navigator)
    pads.in_menu = lambda: navigator.scene.screen not in IN_PLAY
    pads.on_menu, pads.on_plugged, pads.on_unbound = in_menu, on_plugged, on_unbound
    follow_settings(callbacks, preferences, lambda: pads.bind(preferences.now.actions("pad")))


def pause_when_away(callbacks: Callbacks, navigator: Navigator) -> None:
    def visibility_changed(_: object) -> None:
        if js.document.hidden:
            navigator.scene.leave_view()
        elif navigator.in_view:
            navigator.scene.enter_view()

    def scrolled(entries: DomEvent, _: object) -> None:
        navigator.set_in_view(entries[-1].intersectionRatio >= LEAST_IN_VIEW)
        if not navigator.in_view and js.document.hasFocus():
            js.document.activeElement.blur()  # or Space would press Resume
            js.parent.focus()  # so that it scrolls the post

    callbacks.on(js.window, "blur", lambda _: navigator.scene.lose_focus())
    callbacks.on(js.window, "pagehide", lambda _: navigator.scene.pause())
    callbacks.on(js.document, "visibilitychange", visibility_changed)
    if embedded():
        thresholds = to_js([0, LEAST_IN_VIEW])
        observer = js.IntersectionObserver.new(callbacks.proxy(scrolled), threshold=thresholds)
        observer.observe(js.document.documentElement)
