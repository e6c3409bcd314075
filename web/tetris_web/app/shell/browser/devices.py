"""Leads the keyboard, the touch buttons, gamepads and the window's focus to the open scene."""

from __future__ import annotations

import js

from ....binding.audio import Audio
from ....binding.callbacks import Callbacks
from ....binding.gamepads import Gamepads
from ....binding.keyboard import Keyboard
from ....binding.presence import watch_scrolling
from ....binding.timing import spawn
from ..key_labels import KeyLabels
from ..navigator import Navigator
from ..page_state import IN_PLAY
from .states import dialog_is_open
from .touch import listen_to_touch


def listen_to_devices(
    callbacks: Callbacks, navigator: Navigator, labels: KeyLabels, audio: Audio
) -> None:
    """Hand each device the scene itself whenever one opens, so that a press goes straight there."""

    def lead() -> None:
        scene, settings = navigator.scene, preferences.now
        keyboard.controls = pads.controls = buttons.controls = scene
        keyboard.bind(scene.bindings(settings.bindings))
        pads.bind(settings.actions("pad"))

    preferences = navigator.app.preferences
    keyboard, pads = _keyboard(callbacks, navigator, labels), _gamepads(callbacks, navigator, audio)
    buttons = listen_to_touch(callbacks, navigator.scene, preferences)
    navigator.listeners.append(lead)
    preferences.listeners.append(lead)
    _pause_when_away(callbacks, navigator)


def _keyboard(callbacks: Callbacks, navigator: Navigator, labels: KeyLabels) -> Keyboard:
    async def ask_for_layout() -> None:
        labels.learn((await js.navigator.keyboard.getLayoutMap()).entries())

    if getattr(js.navigator, "keyboard", None):  # Chromium only
        spawn(ask_for_layout())
    return Keyboard(
        callbacks,
        js.window,
        navigator.scene,
        on_key=labels.watch,
        # A dialog has the keys even if what had the focus there has just been removed.
        blocked=lambda: dialog_is_open() or not navigator.in_view,
        # Enter or Space on a mode's option plays it, as it does on a screen's main button.
        confirming="#options input, main > section .primary",
    )


def _gamepads(callbacks: Callbacks, navigator: Navigator, audio: Audio) -> Gamepads:
    def in_menu(name: str) -> None:
        from . import menus

        if navigator.in_view:
            menus.press(name, pads.actions, navigator.scene.confirm)

    def plugged(plugged_in: bool) -> None:
        app.notices.show(app.texts("gamepad.connected" if plugged_in else "gamepad.lost"))
        audio.unlock() if plugged_in else navigator.scene.pause()

    app = navigator.app
    pads = Gamepads(
        callbacks,
        navigator.scene,
        in_menu=lambda: navigator.scene.state not in IN_PLAY,
        on_menu=in_menu,
        on_plugged=plugged,
        on_unbound=lambda: app.notices.show(app.texts("gamepad.unbound")),
    )
    return pads


def _pause_when_away(callbacks: Callbacks, navigator: Navigator) -> None:
    def visibility_changed(_: object) -> None:
        if js.document.hidden:
            navigator.scene.leave_view()
        elif navigator.in_view:
            navigator.scene.enter_view()

    callbacks.on(js.window, "blur", lambda _: navigator.scene.lose_focus())
    callbacks.on(js.window, "pagehide", lambda _: navigator.scene.pause())
    callbacks.on(js.document, "visibilitychange", visibility_changed)
    watch_scrolling(callbacks, js.document.documentElement, navigator.set_in_view)
