"""A small live board on which to try the settings. It runs only while it has the focus."""

from __future__ import annotations

from tetris import Board, Game, Rules
from tetris.session import Person, Round

from ...binding.audio import Audio
from ...binding.callbacks import Callbacks
from ...binding.dom import Element, make
from ...binding.driver import Driver
from ...binding.keyboard import Keyboard
from ...binding.swipes import Swipes
from ...binding.timing import now
from ..browser.look import Look, follow_settings
from ..screens.animation import Animation
from ..screens.board import BoardView
from ..stored.settings import Preferences
from ..texts import Texts

START = "J......LOO\nJJJ..LLLOO\n###.######"


def add_trial_board(
    callbacks: Callbacks,
    parent: Element,
    preferences: Preferences,
    look: Look,
    audio: Audio,
    texts: Texts,
) -> None:
    label = texts("settings.trial")
    host = make("div", class_="trial", tabindex=0, role="application", aria_label=label)
    parent.append(make("div", host, make("p", label, class_="quiet"), class_="stack"))
    game = Game(Rules.preset("zen").changed(height=10, previews=2), board=Board.parse(START))
    driver, view = Driver(Round(Person(game))), BoardView(callbacks, host, game, look, texts)
    Animation(callbacks, driver, [view], audio)
    Keyboard(callbacks, host, driver).bind(preferences.now.bindings)
    Swipes(callbacks, host, view.field, driver, lambda: view.cell_size)
    callbacks.on(host, "pointerdown", lambda _: host.focus())
    callbacks.on(host, "focus", lambda _: driver.start(now()))
    callbacks.on(host, "blur", lambda _: driver.pause(now()))
    follow_settings(callbacks, preferences, lambda: game.set_handling(preferences.now.handling))
