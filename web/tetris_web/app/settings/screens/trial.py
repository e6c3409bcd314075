"""Draws a small live board on which to try the settings. It runs only while it has the focus."""

from __future__ import annotations

from tetris import Board, Game, Rules
from tetris.session import Person, Round

from ....binding.callbacks import Callbacks
from ....binding.dom import Element
from ....binding.driver import Driver
from ....binding.keyboard import Keyboard
from ....binding.swipes import Swipes
from ....binding.timing import now
from ...shell.browser.page import BrowserPage
from ...shell.browser.theme import follow_settings
from ...ui.screens.animation import Animation
from ...ui.screens.board import BoardView
from ...ui.screens.parts import Parts

START = "J......LOO\nJJJ..LLLOO\n###.######"


def add_trial_board(callbacks: Callbacks, parent: Element, page: BrowserPage) -> None:
    preferences, texts = page.app.preferences, page.app.texts
    parts = Parts("trial-board")
    host = parts["board"]
    parent.append(parts.content)
    game = Game(Rules.preset("zen").changed(height=10, previews=2), board=Board.parse(START))
    driver = Driver(Round(Person(game)))
    view = BoardView(callbacks, host, game, page.theme, texts, stats=())
    Animation(callbacks, driver, [view], page.audio)
    Keyboard(callbacks, host, driver).bind(preferences.now.bindings)
    Swipes(callbacks, host, view.field, driver, lambda: view.cell_size)
    callbacks.on(host, "pointerdown", lambda _: host.focus())
    callbacks.on(host, "focus", lambda _: driver.start(now()))
    callbacks.on(host, "blur", lambda _: driver.pause(now()))
    follow_settings(callbacks, preferences, lambda: game.set_handling(preferences.now.handling))
