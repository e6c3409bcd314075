"""Fourfold on a page of its own: `python3 build.py serve --page docs/examples/page`."""

import random

import js

from tetris import Game, Rules
from tetris.session import Happened, Person, Phase, Round
from tetris_web.binding.audio import Audio
from tetris_web.binding.callbacks import Callbacks
from tetris_web.binding.canvases import Field, Tray
from tetris_web.binding.controls import Action, Command
from tetris_web.binding.dom import by_id
from tetris_web.binding.driver import Driver
from tetris_web.binding.keyboard import Keyboard
from tetris_web.binding.picture import Painter, Style
from tetris_web.binding.sounds import sounds_for
from tetris_web.binding.timing import Timer, now
from tetris_web.binding.touch_buttons import TouchButtons

RULES = Rules.preset("marathon")
NOTES = {Phase.PAUSED: "Press an arrow to play", Phase.OVER: "Game over"}


def new_round() -> Round:
    return Round(Person(Game(RULES, seed=random.getrandbits(32))))


class Controller(Driver):
    """A driver, which leads the game's buttons to a round, that also pauses and restarts."""

    def wants(self, action: Action) -> bool:
        return action not in (Command.UNDO, Command.REDO, Command.HINT)

    def press(self, source: str, action: Action, at_ms: float, side: int = 0) -> None:
        if action is Command.RESTART:
            self.round = new_round()
        if self.round.phase is Phase.PAUSED:
            self.start(at_ms)
        elif action is Command.PAUSE:
            self.pause(at_ms)
        else:
            super().press(source, action, at_ms, side)


def start(sounds: dict[str, str]) -> None:
    callbacks, driver, painter = Callbacks(), Controller(new_round()), Painter(RULES)
    field = Field(by_id("field"), RULES, cell=52)  # style.css scales these to fit
    hold, previews = Tray(by_id("hold"), RULES, 1, 32), Tray(by_id("next"), RULES, 5, 32)
    audio, timer = Audio(callbacks, sounds), Timer(callbacks, lambda: driver.tick(now()))

    def show(happened: Happened) -> None:
        game, phase = driver.game, driver.round.phase
        field.show(painter.field(game))
        hold.show([game.held] if game.held else [], Style.SOLID, painter)
        previews.show(game.previews, Style.SOLID, painter)
        by_id("score").textContent, by_id("note").textContent = game.score, NOTES.get(phase, "")
        for sound in sounds_for(event for _, event in happened):
            audio.play(sound)
        audio.play_music(phase is Phase.PLAYING)
        timer.start(driver.round.quiet_ms)  # sleep until a press comes, or the piece is due to fall

    driver.listeners.append(show)
    Keyboard(callbacks, js.window, driver)
    TouchButtons(callbacks, by_id("buttons"), driver)
    callbacks.on(js.window, "blur", lambda _: driver.pause(now()))
    audio.load()
    show([])
