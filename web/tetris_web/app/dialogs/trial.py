"""A small live board on which to try the settings. It runs only while it has the focus."""

from __future__ import annotations

from tetris import Board, Button, Game, Rules

from ..actions import Action
from ..app import App
from ..browser.callbacks import Callbacks
from ..browser.dom import Element, make
from ..browser.keyboard import Keyboard
from ..browser.swipes import Swipes
from ..browser.timing import now
from ..play import Play
from ..view.board import BoardView

START = "J......LOO\nJJJ..LLLOO\n###.######"


class TrialBoard:
    deaf = False

    def __init__(self, callbacks: Callbacks, app: App, parent: Element) -> None:
        self._app = app
        label = app.texts("settings.trial")
        host = make("div", class_="trial", tabindex=0, role="application", aria_label=label)
        parent.append(make("div", host, make("p", label, class_="quiet"), class_="stack"))
        rules = Rules.preset("zen").changed(height=10, previews=2)
        game = Game(rules, handling=app.settings.handling, board=Board.parse(START))
        view = BoardView(host, game, app.texts, app.appearance())
        self._play = Play(callbacks, game, view, app.audio, lambda events: None)
        Keyboard(callbacks, host, self).bind(app.settings.bindings)
        Swipes(callbacks, host, self._play, lambda: True)
        callbacks.on(host, "pointerdown", lambda _: host.focus())
        callbacks.on(host, "focus", lambda _: self._play.start(now()))
        callbacks.on(host, "blur", lambda _: self._play.stop(now()))
        app.on_settings.append(self._settings_changed)
        callbacks.at_close(lambda: app.on_settings.remove(self._settings_changed))

    def _settings_changed(self) -> None:
        self._play.game.set_handling(self._app.settings.handling)
        self._play.view.restyle(self._app.appearance())

    def wants(self, action: Action) -> bool:
        return isinstance(action, Button)

    def confirm(self) -> bool:
        return False

    def press(self, source: str, action: Action, at_ms: float) -> None:
        if isinstance(action, Button):
            self._play.driver.press(source, action, at_ms)

    def release(self, source: str, at_ms: float) -> None:
        self._play.driver.release(source, at_ms)
