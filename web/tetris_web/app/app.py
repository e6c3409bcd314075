"""What every scene shares, and the ways from one scene to another.

Scenes and dialogs are imported when first wanted, so that the title screen comes sooner.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence

import js

from tetris import Game, Replay

from . import modes
from .address import PUZZLE_OPTIONS, Address
from .browser import links
from .browser.audio import Audio
from .browser.callbacks import Callbacks
from .browser.host import Host
from .browser.keyboard_layout import KeyboardLayout
from .browser.storage import LocalStorage
from .key_labels import key_label
from .modes import Setup
from .scene import Scene
from .shell import Screen, Shell
from .site_data import Site
from .stored.records import Records
from .stored.saves import Saves
from .stored.settings import Preferences, Settings
from .stored.store import Store
from .view.picture import HIGH_CONTRAST, Appearance


class App:
    def __init__(self, callbacks: Callbacks, site: Site) -> None:
        self.site = site
        self.texts = site.texts
        self.address = Address(links.page_query(), site)
        self.shell = Shell(callbacks)
        self.scene = Scene(self)
        self.audio = Audio(callbacks, site.sounds)
        self.store = Store(
            LocalStorage(), lambda why: self.shell.notify(self.texts(f"storage.{why}"))
        )
        self.saves, self.records = Saves(self.store), Records(self.store)
        self.preferences = Preferences(self.store, self._settings_changed)
        self.on_settings: list[Callable[[], None]] = []
        self.on_scene: Callable[[], None] = lambda: None
        self.layout = KeyboardLayout(self.preferences, self._settings_changed)
        orders = {
            "pause": lambda: self.scene.pause(),
            "resume": lambda: self.scene.resume(),
            "restart": lambda: self.scene.restart(),
        }
        self.host = Host(callbacks, orders)
        self._less_motion = js.matchMedia("(prefers-reduced-motion)")
        callbacks.on(self._less_motion, "change", lambda _: self._settings_changed())
        self.mode = ""  # the one that is chosen on the title screen
        self._playable = False

    @property
    def settings(self) -> Settings:
        return self.preferences.now

    def appearance(self) -> Appearance:
        settings = self.settings
        still = settings.reduced_motion or self._less_motion.matches
        colours = HIGH_CONTRAST if settings.high_contrast else self.site.colours
        return Appearance(colours, self.site.square_size, settings.patterns, motion=not still)

    def key_label(self, code: str) -> str:
        return key_label(code, self.layout.labels, self.texts)

    def setup(self, mode: str | None = None) -> Setup:
        today = int(time.strftime("%Y%m%d", time.gmtime(js.Date.now() // 1000)))
        return modes.set_up(mode or self.mode, self.site, self.address, self.settings, today)

    def change_address(self, **options: str | None) -> None:
        """Set options, or remove them with None, so that a reload finds the page as it is."""
        query = {**self.address.query, **options}
        self.address = Address({k: v for k, v in query.items() if v is not None}, self.site)
        links.replace_address(self.address.query)

    def choose(self, name: str, value: object) -> None:
        """Change a setting, and take from the address anything that would overrule it."""
        overruling = PUZZLE_OPTIONS if name == "puzzle" else (name,)
        if written := [key for key in self.address.query if key.strip().lower() in overruling]:
            self.change_address(**dict.fromkeys(written), mode=self.address.mode)
        self.preferences.change(**{name: value})

    def show(self, scene: Scene) -> None:
        self.scene.pause()
        self.scene.callbacks.close()
        self.scene = scene
        self.on_scene()
        scene.open()
        if not self._playable and self.shell.screen is not Screen.RESTORING:
            self._playable = True
            js.performance.mark("fourfold:playable")
            self.host.tell("ready")
            self.audio.load()

    def show_title(self, problem: str = "") -> None:
        from .screens.title import Title

        self.show(Title(self, problem))

    def play(self, setup: Setup, games: Sequence[Game] = (), *, paused: bool = False) -> None:
        """A new game, unless there are `games` to carry on with."""
        if setup.mode == modes.VERSUS:
            from .screens.versus import Versus

            self.show(Versus(self, setup, games, paused))
        elif setup.mode == modes.PUZZLE:
            from .screens.puzzle import PuzzleScene

            self.show(PuzzleScene(self, setup, games, paused))
        else:
            from .screens.solo import Solo

            self.show(Solo(self, setup, games, paused))

    def restore(self, setup: Setup, saved: Sequence[Replay], *, paused: bool) -> None:
        from .screens.waiting import restoring

        self.show(restoring(self, saved, lambda games: self.play(setup, games, paused=paused)))

    def watch(self, text: str) -> None:
        """Open a replay from its text or its link."""
        from .screens.viewer import open_replay

        open_replay(self, text)

    def open_settings(self) -> None:
        from .dialogs.settings import SettingsDialog

        SettingsDialog(self).open()

    def _settings_changed(self) -> None:
        for listener in self.on_settings:
            listener()
        self.scene.settings_changed()
