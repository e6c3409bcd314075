"""Faults of the kinds that benchmarks/soak.py and monkey.py look for, and their checks."""

import tracemalloc

from playwright.sync_api import expect

from benchmarks.promises import PLACES, held_buttons, lost_records
from tests.browser.staging import played, record, tap
from tetris import Button, Game, Rules
from tetris.game.tape import Action

SMALL = {"viewport": {"width": 480, "height": 560}}


def test_a_long_game_keeps_no_object_for_each_piece():
    game, pieces = Game(Rules.preset("zen").changed(undo=False), seed=1), 1000
    tap(game, *[Button.HARD_DROP] * pieces)
    tracemalloc.start()
    try:
        tap(game, *[Button.HARD_DROP] * pieces)
        held = tracemalloc.take_snapshot()
    finally:
        tracemalloc.stop()
    assert game.pieces == 2 * pieces
    assert len(held.traces) < pieces / 2  # the board's own objects, and none for each piece


def test_a_touch_that_cannot_be_cancelled_is_left_alone(visit):
    """One that lands while something scrolls. Chrome logs an error if the page tries."""
    player = visit("?mode=zen", has_touch=True, **SMALL)
    tried = """cancelable => {
      let tried = false;
      const touch = new TouchEvent("touchstart", { bubbles: true, cancelable });
      touch.preventDefault = () => { tried = true };
      document.getElementById("stage").dispatchEvent(touch);
      return tried;
    }"""
    assert player.page.evaluate(tried, True)
    assert not player.page.evaluate(tried, False)


def test_a_held_restart_does_not_start_a_game_behind_a_dialog(visit):
    player = visit("?mode=zen", **SMALL)
    player.stop_the_clock()
    player.keys("Enter", "p")
    player.page.keyboard.down("Backspace")
    player.page.click("#paused-settings")
    expect(player.page.locator("dialog")).to_be_visible()
    player.page.clock.run_for(500)
    assert player.state()["screen"] == "playing"
    assert player.page.locator("dialog[open]").count() == 0
    player.keys("Space")
    assert player.state()["pieces"] == 1


def test_a_link_does_not_play_a_replay_behind_a_dialog(visit):
    player = visit(**SMALL)
    player.open_settings("handling")
    link = "#replay=" + played("marathon", 3).replay().encode()
    player.page.evaluate("link => { location.hash = link }", link)
    player.until_screen("watching")
    assert player.page.locator("dialog[open]").count() == 0


def test_a_notice_given_again_does_not_pile_up(visit):
    player = visit("?mode=zen", **SMALL)
    player.stop_the_clock()
    player.keys("Enter", "h", "p")
    notice = player.page.text_content("#notice")
    assert notice
    player.page.click("#restart")
    player.keys("h")
    assert player.page.text_content("#notice") == notice


def test_the_monkey_can_tell_a_stuck_key():
    game = Game(Rules.preset("zen"))
    tap(game, Button.RIGHT, Button.HARD_DROP)
    game.charge(Button.LEFT, 10)
    game.press(Button.SOFT_DROP)
    assert held_buttons(game.replay().encode()) == {Button.LEFT, Button.SOFT_DROP}


def test_a_soft_drop_that_the_rules_let_go_of_is_not_stuck():
    game = Game(Rules.preset("classic"))
    game.press(Button.SOFT_DROP)
    while not game.pieces:
        game.advance(50)
    game.release(Button.SOFT_DROP)
    assert game.replay().inputs[-1].action is Action.PRESS
    assert held_buttons(game.replay().encode()) == set()


def test_the_monkey_can_tell_a_lost_record_from_one_pushed_out():
    def table(mode, scores):
        return {key: text for score in scores for key, text in record(mode, score).items()}

    before = table("zen", [5])
    assert lost_records(before, table("zen", range(6, 6 + PLACES))) == []
    assert lost_records(before, table("zen", [4, *range(7, 6 + PLACES)])) == list(before)
    assert lost_records(before, table("ultra", range(6, 6 + PLACES))) == list(before)
