"""Put the settings for the whole page into effect, and work the mute button."""

from __future__ import annotations

import js

from .app import App
from .browser.callbacks import Callbacks
from .browser.dom import by_id
from .browser.host import embedded
from .shell import IN_PLAY


class LookAndSound:
    def __init__(self, callbacks: Callbacks, app: App) -> None:
        self._app = app
        self._root = js.document.documentElement
        self._site_theme = self._root.dataset.theme  # the config's, or the address's
        self._sound_here = app.address.sound  # for this visit; None to follow the settings
        if embedded() and self._sound_here is None:
            self._sound_here = False
        callbacks.on_click("mute", self._toggle_mute)
        app.on_settings.append(self._apply)

    @property
    def _muted(self) -> bool:
        return self._app.settings.muted if self._sound_here is None else not self._sound_here

    def _toggle_mute(self) -> None:
        muted = not self._muted
        self._sound_here = not muted if embedded() else None
        if embedded():
            self._apply()  # a post's game always starts silent, so there is nothing to store
        else:
            self._app.preferences.change(muted=muted)
        if self._app.shell.screen in IN_PLAY:
            self._app.shell.focus()  # or the next Space would press this button again

    def _apply(self) -> None:
        settings = self._app.settings
        own_theme = settings.theme != "site" and not (embedded() and self._app.address.theme)
        self._root.dataset.theme = settings.theme if own_theme else self._site_theme
        self._root.dataset.buttons = settings.button_size
        for name, on in {
            "gestures": settings.touch == "gestures",
            "left-handed": settings.left_handed,
            "high-contrast": settings.high_contrast,
            "still": settings.reduced_motion,
        }.items():
            self._root.classList.toggle(name, on)
        by_id("mute").setAttribute("aria-pressed", self._muted)
        levels = (0, 0) if self._muted else (settings.music, settings.effects)
        self._app.audio.set_levels(*levels)
