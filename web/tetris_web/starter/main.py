"""A falling-block game. Play it with `fourfold serve --page FOLDER`, and reload after a change."""

import random

import js

from tetris import Game, Rules
from tetris.session import Happened, Phase
from tetris_web.binding.audio import Audio
from tetris_web.binding.callbacks import Callbacks
from tetris_web.binding.canvases import Field, Tray
from tetris_web.binding.dom import by_id, set_style
from tetris_web.binding.keyboard import Keyboard
from tetris_web.binding.picture import Painter, Style
from tetris_web.binding.solo import SoloDriver
from tetris_web.binding.sounds import sounds_for
from tetris_web.binding.touch_buttons import TouchButtons

# Your rules start here.
RULES = Rules.preset("marathon")
FIRST_PIECES = ""  # such as "TTI", to try something without waiting for it
# Your rules end here.

NOTES = {Phase.PAUSED: "Press an arrow to play", Phase.OVER: "Game over"}


def new_game() -> Game:
    return Game(RULES, seed=random.getrandbits(32), queue=FIRST_PIECES)


def start(sounds: dict[str, str]) -> None:
    """The page calls this once, when Python is ready."""
    callbacks = Callbacks()
    driver = SoloDriver(callbacks, new_game)
    Keyboard(callbacks, js.window, driver)
    TouchButtons(callbacks, by_id("buttons"), driver)

    set_style(js.document.body, columns=RULES.width, rows=RULES.height)  # for style.css
    painter = Painter(RULES)
    field = Field(by_id("field"), RULES, cell=52)
    hold = Tray(by_id("hold"), RULES, slots=1, cell=32)
    coming = Tray(by_id("next"), RULES, slots=3, cell=32)
    audio = Audio(callbacks, sounds)
    audio.load()

    def show(happened: Happened) -> None:
        """Draw the game, and play the sounds of whatever has just happened."""
        game = driver.game
        field.show(painter.field(game))
        hold.show([game.held] if game.held else [], Style.SOLID, painter)
        coming.show(game.previews[:3], Style.SOLID, painter)
        by_id("score").textContent = game.score
        by_id("lines").textContent = game.lines
        note = "You win!" if game.ending == "goal" else NOTES.get(driver.round.phase, "")
        by_id("note").textContent = note
        for sound in sounds_for(event for side, event in happened):
            audio.play(sound)
        audio.play_music(driver.round.phase is Phase.PLAYING)

    driver.listeners.append(show)
    show([])
