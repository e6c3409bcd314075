"""The Rules tab: the board follows the text, and its game runs while the board has the focus."""

from __future__ import annotations

import random

from tetris import Button, Game, Rules
from tetris.events import Event

from ..app.actions import Action, Command, allowed
from ..app.browser.callbacks import Callbacks
from ..app.browser.dom import by_id
from ..app.browser.keyboard import Keyboard
from ..app.browser.timing import Frames, Timer, now
from ..app.browser.touchpad import Touchpad, show_buttons_for
from ..app.driver import Driver
from ..app.stored.settings import Settings
from .bench import Bench
from .console import Console
from .mistakes import line_of

TYPING_PAUSE_MS = 400


class RulesTab:
    deaf = False

    def __init__(
        self, callbacks: Callbacks, bench: Bench, console: Console, settings: Settings
    ) -> None:
        self._bench, self._console, self._settings = bench, console, settings
        self._draft = ""
        self._rules = Rules.preset("marathon")  # the last that were sound
        self._typing = Timer(callbacks, self._read)
        self._frames = Frames(callbacks, self._frame)
        Keyboard(callbacks, bench.element, self).bind(settings.bindings)
        Touchpad(callbacks, self, lambda: settings.vibration)
        callbacks.on_click("try", self.run)
        callbacks.on_click("afresh", lambda: self.run(afresh=True))
        callbacks.on_click("pause", self._pause)
        callbacks.on(by_id("pause"), "pointerdown", lambda event: event.preventDefault())
        callbacks.on(bench.element, "click", lambda _: self._board_clicked())
        callbacks.on(bench.element, "blur", lambda _: self._stop())

    def open(self, text: str) -> None:
        self._draft = text
        self._bench.element.tabIndex = 0
        self._deal()
        self._read()

    def edited(self, text: str) -> None:
        self._draft = text
        self._typing.start(TYPING_PAUSE_MS)

    def close(self) -> None:
        self._stop()
        self._typing.stop()
        self._bench.element.removeAttribute("tabindex")

    def run(self, *, afresh: bool = False) -> None:
        if self._playing or not self._read():
            return
        if afresh or self._bench.game.over:
            self._deal()
        self._bench.doing = "playing"
        self._bench.element.focus()
        self._frames.start()
        self._driver.start(now())

    # What the keyboard and the touch buttons ask

    def wants(self, action: Action) -> bool:
        ours = isinstance(action, Button) or action in (Command.PAUSE, Command.UNDO)
        return self._playing and ours and allowed(action, self._rules)

    def confirm(self) -> bool:
        if starts := not self._playing and not self._bench.game.over:
            self.run()
        return starts

    def press(self, source: str, action: Action, at_ms: float) -> None:
        if isinstance(action, Button):
            self._driver.press(source, action, at_ms)
        elif action is Command.UNDO:
            self._driver.undo(at_ms)
        else:
            self._stop()

    def release(self, source: str, at_ms: float) -> None:
        self._driver.release(source, at_ms)

    @property
    def _playing(self) -> bool:
        return self._bench.doing == "playing"

    def _read(self) -> bool:
        self._typing.stop()
        try:
            rules = Rules.from_toml(self._draft)
        except ValueError as error:
            self._console.complain(str(error), line_of(error, self._draft))
            return False
        self._console.say("rules")
        if rules != self._rules:
            self._rules = rules
            self._deal()
        return True

    def _deal(self) -> None:
        game = Game(self._rules, random.randrange(10_000), handling=self._settings.handling)
        self._driver = Driver(game, self._happened)
        self._bench.show(game)
        show_buttons_for(self._rules)

    def _board_clicked(self) -> None:
        if self._bench.element.hasAttribute("tabindex"):  # or it is the bot's
            self.run()

    def _pause(self) -> None:
        self._stop()
        by_id("try").focus()

    def _stop(self) -> None:
        if self._playing:
            self._bench.doing = "ready"
            self._frames.stop()
            self._driver.stop(now())
            self._bench.view.draw(still=True)

    def _frame(self, at_ms: float) -> None:
        self._driver.tick(at_ms)
        self._bench.view.draw()
        if self._bench.game.over:
            self._stop()
            self._console.say_over(self._bench.game)

    def _happened(self, events: list[Event]) -> None:
        self._bench.view.notice(events)
