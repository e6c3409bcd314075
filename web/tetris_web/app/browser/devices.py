"""The keyboard, the touch buttons, gamepads and the window's focus, all led to the open scene."""

from __future__ import annotations

from collections.abc import Callable

import js

from ...binding.callbacks import Callbacks
from ...binding.gamepads import Gamepads
from ...binding.keyboard import Keyboard
from ...binding.timing import attempt
from ..key_labels import KeyLabels
from ..navigator import Navigator
from ..scenes.scene import IN_PLAY
from ..screens.shell import dialog_is_open
from ..stored.settings import Preferences


def listen_to_keys(
    callbacks: Callbacks, navigator: Navigator, preferences: Preferences, labels: KeyLabels
) -> None:
    def bind() -> None:
        keyboard.bind(navigator.scene.bindings(preferences.now.bindings))

    async def ask_for_layout() -> None:
        labels.learn((await js.navigator.keyboard.getLayoutMap()).entries())

    keyboard = Keyboard(callbacks, js.window, navigator)
    keyboard.on_key = labels.watch
    keyboard.blocked = dialog_is_open  # even if what had the focus there has just been removed
    # Enter or Space on the chosen mode plays it, as it does on a screen's main button.
    keyboard.confirming = "#modes :checked, main > section .primary"
    navigator.listeners.append(bind)
    preferences.listeners.append(bind)
    if getattr(js.navigator, "keyboard", None):  # Chromium only
        attempt(ask_for_layout())


def listen_to_gamepads(
    callbacks: Callbacks, navigator: Navigator, on_plugged: Callable[[bool], None]
) -> None:
    def in_menu(name: str) -> None:
        from . import menus

        menus.press(name, navigator.confirm)

    pads = Gamepads(callbacks, navigator)
    pads.in_menu = lambda: navigator.scene.screen not in IN_PLAY
    pads.on_menu, pads.on_plugged = in_menu, on_plugged


def pause_when_away(callbacks: Callbacks, navigator: Navigator) -> None:
    def visibility_changed(_: object) -> None:
        if js.document.hidden:
            navigator.scene.pause()

    for kind in ("blur", "pagehide"):
        callbacks.on(js.window, kind, lambda _: navigator.scene.pause())
    callbacks.on(js.document, "visibilitychange", visibility_changed)
