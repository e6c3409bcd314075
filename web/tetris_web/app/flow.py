"""From screen to screen: start, pause, resume, restart, game over and quit."""

from __future__ import annotations

import random

import js

from tetris import Button, Game, Handling

from .actions import DEFAULT_KEYS, Action, Command
from .address import Address
from .browser.audio import Audio
from .browser.callbacks import Callbacks, Timer
from .browser.dom import DomEvent, by_id, closest
from .browser.host import Host
from .browser.keyboard import Keyboard
from .browser.touchpad import Touchpad
from .play import Play
from .screens.result import show_result
from .screens.shell import Screen, Shell
from .screens.title import Title
from .site_data import Site

HANDLING = Handling(hard_drop_guard_ms=100)
MODE_STEPS: dict[Action, int] = {
    **dict.fromkeys([Button.LEFT, Button.ROTATE_CW], -1),
    **dict.fromkeys([Button.RIGHT, Button.SOFT_DROP], 1),
}
RESTART_HOLD_MS = 400
RESULT_GUARD_MS = 500  # the last presses of a lost game must not dismiss its result


def now() -> float:
    return float(js.performance.now())


class Flow:
    def __init__(self, callbacks: Callbacks, site: Site, address: Address, audio: Audio) -> None:
        self.shell = Shell()
        self.title = Title(callbacks, site, address, self.new_game)
        self.play: Play | None = None
        self._address = address
        self._site = site
        self._texts = site.texts
        self._audio = audio
        self._keyboard = Keyboard(callbacks, self, self._wants, self._confirm)
        self._keyboard.bind(DEFAULT_KEYS)
        self.host = Host(
            callbacks, {"pause": self.pause, "resume": self.resume, "restart": self.new_game}
        )
        self._told = (0, 0)
        self._touchpad = Touchpad(callbacks, self)
        self._restart_timer = Timer(callbacks, self.new_game)
        self._restart_source = ""
        self._guard_timer = Timer(callbacks, lambda: self._guard(False))

        callbacks.on_click("pause", self.pause)
        callbacks.on_click("restart", self.new_game)
        callbacks.on_click("again", self.new_game)
        callbacks.on_click("quit", self.quit)
        callbacks.on_click("menu", self.quit)
        callbacks.on(by_id("paused"), "click", self._tapped_while_paused)
        callbacks.on(js.window, "blur", lambda _: self.pause())
        callbacks.on(js.document, "visibilitychange", self._visibility_changed)

    def new_game(self) -> None:
        self._close_game()
        mode, seed = self.title.mode, self._address.seed
        rules = self._address.rules(mode)[0]
        game = Game(rules, random.getrandbits(32) if seed is None else seed, handling=HANDLING)
        by_id("mode-name").textContent = self._texts(f"mode.{mode}.name")
        self._touchpad.show_for(rules)
        self.shell.show(Screen.PLAYING)  # first, for the board to have a size
        self.play = Play(by_id("stage"), game, self._site, self._audio, self._changed)
        self._told = (0, 0)
        self.host.tell("start", mode=mode, seed=game.seed)
        self._audio.rewind_music()
        self._run(self.play)

    def pause(self) -> None:
        self._cancel_restart()
        if self.play and self.shell.screen is Screen.PLAYING:
            self._stop(self.play, Screen.PAUSED)

    def resume(self) -> None:
        if self.play and self.shell.screen is Screen.PAUSED:
            self._run(self.play)

    def quit(self) -> None:
        self._close_game()
        self.shell.show(Screen.READY)

    def press(self, source: str, action: Action, at_ms: float) -> None:
        if self.shell.screen is Screen.READY:
            self.title.step(MODE_STEPS.get(action, 0))
        elif action is Command.PAUSE:
            self.resume() if self.shell.screen is Screen.PAUSED else self.pause()
        elif action is Command.RESTART:
            self._restart_source = source
            self._restart_timer.start(RESTART_HOLD_MS)
            by_id("restarting").hidden = False
        elif self.play:
            self.play.driver.press(source, action, at_ms)

    def release(self, source: str, at_ms: float) -> None:
        if source == self._restart_source:
            self._cancel_restart()
        elif self.play:
            self.play.driver.release(source, at_ms)

    def _wants(self, action: Action) -> bool:
        screen = self.shell.screen
        # Even with the game stopped, or a late arrow key would scroll the post around an embed.
        return screen is not Screen.READY or action in MODE_STEPS

    def _confirm(self, at_ms: float) -> bool:
        if self.shell.screen is Screen.PLAYING:
            return False
        self.resume() if self.shell.screen is Screen.PAUSED else self.new_game()
        return True

    def _visibility_changed(self, _: DomEvent) -> None:
        if js.document.hidden:
            self.pause()

    def _tapped_while_paused(self, event: DomEvent) -> None:
        if not closest(event, ".choices"):
            self.resume()

    def _changed(self) -> None:
        if not self.play or self.shell.screen is Screen.OVER:
            return
        game = self.play.game
        totals = {"score": game.score, "lines": game.lines, "level": game.level}
        if self._told != (game.score, game.lines):
            self._told = (game.score, game.lines)
            self.host.tell("score", **totals)
        if game.over:
            self.host.tell("gameover", **totals, time=game.time_ms, replay=game.replay().encode())
            show_result(self.play.game, self._texts)
            self._guard(True)
            self._guard_timer.start(RESULT_GUARD_MS)
            self._stop(self.play, Screen.OVER)

    def _run(self, play: Play) -> None:
        self.shell.show(Screen.PLAYING)
        self._audio.play_music(True)
        play.start(now())

    def _stop(self, play: Play, screen: Screen) -> None:
        self.shell.show(screen)
        self._audio.play_music(False)
        play.stop(now())

    def _guard(self, on: bool) -> None:
        self._keyboard.deaf = on
        by_id("over").classList.toggle("guarded", on)

    def _cancel_restart(self) -> None:
        self._restart_source = ""
        self._restart_timer.stop()
        by_id("restarting").hidden = True

    def _close_game(self) -> None:
        self._cancel_restart()
        self._guard(False)
        if self.play:
            self.play.close()
            self.play = None
