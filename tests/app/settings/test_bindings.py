"""Keys and gamepad buttons can be rebound, for one player or two."""

from tests.support.staging import settings
from tests.support.visit import Visit
from tetris import Button
from tetris_web.app.storage.settings import Settings
from tetris_web.binding.controls import Command
from tetris_web.binding.pad_state import DIRECTIONS, NAMES, PadState


def test_a_key_that_was_given_to_another_action_is_not_taken_for_redo():
    bindings = Settings(keys={"HOLD": ["KeyY"]}).bindings
    assert (bindings[Button.HOLD], bindings[Command.REDO]) == (["KeyY"], [])


def test_rebound_pad_buttons_keep_their_order():
    bound = Settings(pad=Settings().with_code("pad", "HARD_DROP", "a")).actions("pad")
    pad = PadState({name: action for action, names in bound.items() for name in names})
    assert pad.read([name in "ay" for name in NAMES + DIRECTIONS], 0, 0)[1] == ["y", "a"]


def test_two_players_keys_can_be_rebound_even_from_one_to_the_other():
    pair = Settings().with_code("pair", "right HARD_DROP", "KeyW")
    page = Visit("?mode=versus&opponent=human", settings(pair=pair))
    page.start()
    page.tap(Button.HARD_DROP, source="KeyW")
    assert [game.pieces for game in page.scene.games] == [0, 1]
    assert page.scene.bindings(Settings().bindings)[Button.HARD_DROP] == ["ArrowUp", "KeyW"]
