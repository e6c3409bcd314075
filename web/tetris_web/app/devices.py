"""Keyboard, touch buttons and gamepads, all led to whichever scene is open."""

from __future__ import annotations

import js

from .actions import Action
from .app import App
from .browser.callbacks import Callbacks
from .browser.gamepads import Gamepads
from .browser.keyboard import Keyboard
from .browser.touchpad import Touchpad
from .shell import IN_PLAY


class Devices:
    def __init__(self, callbacks: Callbacks, app: App) -> None:
        self._app = app
        keyboard = Keyboard(callbacks, js.window, self)
        keyboard.watcher = app.layout.watch
        app.on_scene = lambda: keyboard.bind(app.scene.bindings)
        app.on_settings.append(app.on_scene)
        Touchpad(callbacks, self, lambda: app.settings.vibration)
        Gamepads(callbacks, self, lambda: app.shell.screen in IN_PLAY, self._gamepad_plugged)

        for kind in ("blur", "pagehide"):
            callbacks.on(js.window, kind, lambda _: app.scene.pause())
        callbacks.on(js.document, "visibilitychange", lambda _: self._visibility_changed())

    @property
    def deaf(self) -> bool:
        return self._app.scene.deaf

    def wants(self, action: Action) -> bool:
        return self._app.scene.wants(action)

    def confirm(self) -> bool:
        return self._app.scene.confirm()

    def press(self, source: str, action: Action, at_ms: float) -> None:
        self._app.scene.press(source, action, at_ms)

    def release(self, source: str, at_ms: float) -> None:
        self._app.scene.release(source, at_ms)

    def _visibility_changed(self) -> None:
        if js.document.hidden:
            self._app.scene.pause()

    def _gamepad_plugged(self, plugged_in: bool) -> None:
        app = self._app
        app.shell.notify(app.texts("gamepad.connected" if plugged_in else "gamepad.lost"))
        if plugged_in:
            app.audio.unlock()
        else:
            app.scene.pause()
