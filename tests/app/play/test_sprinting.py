"""Sprint starts, restarts and ranks its lengths as a sprinter expects."""

import pytest

from tests.support.staging import record, settings
from tests.support.visit import Visit
from tetris import Button
from tetris_web.app.home.bests import Best
from tetris_web.app.storage.settings import Settings
from tetris_web.binding.controls import Command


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
    page.wait(1000)
    assert list(page.reload().saves()) == ["Sprint · 20 lines"]
