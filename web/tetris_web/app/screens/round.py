"""What every kind of game goes through: countdown, play, pause, and the end."""

from __future__ import annotations

from tetris import Button

from ..actions import Action, Command
from ..app import App
from ..browser.dom import DomEvent, by_id, closest
from ..browser.swipes import Swipes
from ..browser.timing import Timer, now
from ..browser.touchpad import show_buttons_for
from ..play import Play
from ..scene import Scene
from ..shell import IN_PLAY, Screen

COUNT_MS = 400  # for each of three, two, one
RESTART_HOLD_MS = 400
RESULT_GUARD_MS = 500  # the last presses of a lost game must not dismiss its result


class Round(Scene):
    """A subclass calls `set_stage`, fills `plays`, the player's own first, and calls `begin`."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.plays: list[Play] = []
        self._count = 0
        self._count_timer = Timer(self.callbacks, self._count_down)
        self._restart_source = ""
        self._restart_timer = Timer(self.callbacks, self.restart)
        self._guard_timer = Timer(self.callbacks, lambda: self._guard(False))

    def set_stage(self, name: str) -> None:
        self._name = by_id("mode-name").textContent = by_id("paused-mode").textContent = name
        on_click = self.callbacks.on_click
        on_click("pause", self.pause)
        on_click("restart", self.restart)
        on_click("again", self.restart)
        on_click("quit", self.app.show_title)
        on_click("menu", self.app.show_title)
        on_click("paused-settings", self.app.open_settings)
        self.callbacks.on(by_id("paused"), "click", self._tapped_while_paused)
        self.callbacks.at_close(self._cancel_restart)
        self.callbacks.at_close(lambda: self._guard(False))
        self.app.audio.rewind_music()
        self.app.shell.show(Screen.PAUSED)  # for the boards to have a size

    def begin(self, *, countdown: bool, paused: bool = False) -> None:
        own = self.plays[0]
        self.game = own.game
        show_buttons_for(own.game.rules)
        Swipes(self.callbacks, by_id("stage"), own, lambda: self.app.settings.touch == "gestures")
        if paused:
            self.app.shell.announce(f"{self._name}. {self.app.texts('paused.heading')}")
        elif countdown:
            self.resume()
        else:
            self._go()

    def pause(self) -> None:
        self._cancel_restart()
        if self.app.shell.screen in IN_PLAY:
            self.app.shell.announce(self.app.texts("paused.heading"))
            self._stop(Screen.PAUSED)

    def resume(self) -> None:
        if self.app.shell.screen is Screen.PAUSED:
            self.app.shell.show(Screen.COUNTDOWN)
            self.app.shell.announce(self.app.texts("game.get_ready"))
            self._count = 4
            self._count_down()

    def end(self) -> None:
        """Bring up the result card, for the subclass to fill."""
        self._cancel_restart()
        self._guard(True)
        self._guard_timer.start(RESULT_GUARD_MS)
        self._stop(Screen.OVER)

    def confirm(self) -> bool:
        if self.app.shell.screen in IN_PLAY:
            return False
        self.resume() if self.app.shell.screen is Screen.PAUSED else self.restart()
        return True

    def press(self, source: str, action: Action, at_ms: float) -> None:
        screen = self.app.shell.screen
        if action is Command.PAUSE:
            self.resume() if screen is Screen.PAUSED else self.pause()
        elif action is Command.RESTART:
            self._restart_source = source
            self._restart_timer.start(RESTART_HOLD_MS)
            by_id("restarting").hidden = False
        elif screen in IN_PLAY and isinstance(action, Button):
            self.play_for(source).driver.press(source, action, at_ms)
        elif screen is Screen.PLAYING:
            self.help_out(action, at_ms)

    def release(self, source: str, at_ms: float) -> None:
        if source == self._restart_source:
            self._cancel_restart()
        for play in self.plays:
            play.driver.release(source, at_ms)

    def play_for(self, source: str) -> Play:
        """Whose key or finger this is."""
        return self.plays[0]

    def help_out(self, command: Action, at_ms: float) -> None:
        """Undo and hints, which only some games have."""

    def settings_changed(self) -> None:
        for play in self.plays:
            play.view.restyle(self.app.appearance())

    def _count_down(self) -> None:
        self._count -= 1
        self.app.audio.play("tick" if self._count else "go")
        if self._count:
            by_id("countdown").textContent = str(self._count)
            self._count_timer.start(COUNT_MS)
        else:
            self._go()

    def _go(self) -> None:
        self.app.shell.show(Screen.PLAYING)
        self.app.shell.announce(self.app.texts("game.playing", name=self._name))
        self.app.audio.play_music(True)
        at_ms = now()
        for play in self.plays:
            if self.app.shell.screen is Screen.PLAYING:  # the first may have ended it already
                if not play.bot:
                    play.game.set_handling(self.app.settings.handling)
                play.start(at_ms)

    def _stop(self, screen: Screen) -> None:
        self._count_timer.stop()
        self.app.shell.show(screen)
        self.app.audio.play_music(False)
        for play in self.plays:
            play.stop(now())

    def _tapped_while_paused(self, event: DomEvent) -> None:
        if not closest(event, ".choices"):
            self.resume()

    def _guard(self, on: bool) -> None:
        self.deaf = on
        by_id("over").classList.toggle("guarded", on)

    def _cancel_restart(self) -> None:
        self._restart_source = ""
        self._restart_timer.stop()
        by_id("restarting").hidden = True
