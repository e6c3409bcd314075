"""Setting the game up as a sprinter is used to, and getting about."""

import pytest

from tests.support.staging import record, settings
from tests.support.visit import Visit
from tetris import Button
from tetris.bots import View
from tetris_web.app.home.bests import Best
from tetris_web.app.storage.settings import Settings
from tetris_web.binding.controls import Command
from tetris_web.binding.pad_state import DIRECTIONS, NAMES, PadState


@pytest.mark.parametrize("early", [True, False])
def test_a_hold_and_a_turn_pressed_in_the_countdown_apply(early):
    page = Visit("?mode=sprint&seed=1", {} if early else settings(early_presses=False))
    page.scene.confirm()
    first = page.game.piece.name
    page.hold(Button.ROTATE_CW, "up")
    page.hold(Button.HOLD, "c")
    page.wait(1200)
    held = page.game.held and page.game.held.name
    assert (held, page.game.piece.rotation) == ((first, 1) if early else (None, 0))
    assert page.game.replay().play().piece == page.game.piece


def test_restart_can_be_a_tap_and_the_countdown_short():
    page = Visit("?mode=sprint", settings(restart="tap", countdown="short"))
    page.start()
    page.tap(Button.HARD_DROP, Command.RESTART)
    assert (page.screen, page.game.pieces, page.scene.count) == ("countdown", 0, 1)
    page.wait(400)
    assert (page.screen, len(page.saves())) == ("playing", 1)


def test_a_random_sprint_never_opens_with_s_z_or_o_but_a_given_seed_may():
    def firsts(setups):
        return {setup.new_game(Settings().handling).piece.name for setup in setups}

    assert firsts([Visit("?mode=sprint").scene.kind] * 200) == set("IJLT")
    assert firsts(Visit(f"?mode=sprint&seed={n}").scene.kind for n in range(30)) == set("IJLOSTZ")


def test_each_length_of_sprint_has_its_own_table_and_forty_keeps_the_old_one():
    page = Visit("?mode=sprint&lines=100", record("sprint", 1, 60_000, [1] * 40))
    assert (page.scene.kind.name, page.scene.chooser.chosen) == ("Sprint · 100 lines", "100")
    shown = {}
    for lines in ("20", "40"):
        page.scene.choose(lines)
        page.wait(100)
        shown[page.scene.kind.rules.goal.lines] = page.scene.bests.get("sprint", Best()).result
    assert shown == {20: "", 40: "1:00.000"}
    page.scene.choose("20")
    page.start()
    assert list(page.reload().saves()) == ["Sprint · 20 lines"]


def test_the_title_shows_each_modes_best():
    page = Visit("", record("marathon", 900) | record("marathon", 1200) | record("zen", 7))
    page.wait(100)
    assert {mode: best.result for mode, best in page.scene.bests.items()} == {
        "marathon": "1,200",
        "zen": "7",
    }


def test_redo_works_wherever_undo_does():
    page = Visit("?mode=zen")
    page.start()
    page.tap(Button.HARD_DROP, Button.HARD_DROP, Command.UNDO, Command.UNDO, Command.REDO)
    assert page.reload().game.pieces == 1
    page = Visit()
    page.start()
    assert not page.scene.wants(Command.REDO)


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


def test_two_players_is_not_offered_with_no_keyboard():
    page = Visit("?mode=versus")
    page.platform.has_keyboard = False
    assert list(page.scene.chooser.options) == list("12345")


@pytest.mark.parametrize("name", ["hold", "roof", "sweep", "corner"])
def test_following_the_hints_solves_a_puzzle_in_one_attempt(name):
    page = Visit(f"?puzzle={name}")
    game = page.start()
    while not game.over:
        page.drawn_notices.clear()
        page.tap(Command.HINT)
        page.wait(100)
        if page.notices:
            assert page.notices == ["Hold this piece first."]
            page.tap(Button.HOLD)
            continue
        cells = set(page.scene.hints.cells)
        ways = [p for p in View.of(game).placements if set(p.cells) == cells]
        page.tap(*game.route(max(ways, key=lambda placement: placement.spin != "none")))
    assert (game.ending, page.game is game) == ("goal", True)


def test_a_hint_says_when_the_attempt_has_gone_wrong():
    page = Visit("?puzzle=sweep")
    page.start()
    page.tap(*[Button.LEFT] * 5, Button.HARD_DROP, Command.HINT)
    page.wait(100)
    assert (page.notices[0][:15], page.game.pieces) == ("There is no way", 1)


def test_back_pauses_and_then_leads_to_the_title_with_the_game_kept():
    page, screens = Visit(), []
    page.start()
    for _ in range(3):
        page.scene.back()
        screens.append(page.screen)
    assert (screens, page.scene.resumes) == (["paused", "ready", "ready"], True)
