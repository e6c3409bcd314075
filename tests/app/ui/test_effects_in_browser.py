"""Clears, spins, drops and danger are shown over the board in a browser."""

from playwright.sync_api import expect

from tests.support.browser.effects import WATCH_EFFECTS, effects_seen
from tests.support.staging import position, saved, tap
from tetris import Button


def test_quads_in_a_row_are_called_out_and_a_drop_leaves_a_trail(visit):
    game = position("zen", "#####.####\n" * 8, "IIO")
    player = visit("?mode=zen", saved("zen", game), WATCH_EFFECTS)
    player.start()
    player.keys("ArrowUp", "Space")
    great = {"sweep", "halo", "sparks", "slam"}
    assert effects_seen(player) == {"Quad", "+800", *great}
    player.keys("ArrowUp", "Space")
    assert {"Perfect clear", "rings"} <= effects_seen(player)
    expect(player.page.locator(".streaks")).to_have_text("Back to back ×1 Combo ×1")

    player.page.wait_for_function("() => !document.getAnimations().length")
    elements = player.page.locator("#stage *").count()
    player.keys("Space")
    assert effects_seen(player) == {"trail", "bump"}
    player.keys("Space")
    assert "bump" in effects_seen(player)
    assert player.page.locator("#stage *").count() == elements + 1


def test_a_spin_is_called_out_and_a_high_stack_warns_until_it_is_lowered(visit):
    slot = "####......\n###...####\n####.#####\n"
    game = position("zen", slot + "#########.\n" * 13, "T")
    tap(game, Button.ROTATE_CW)
    while game.piece != game.ghost:
        game.advance(1)
    player = visit("", saved("zen", game), WATCH_EFFECTS)
    player.choose_mode("zen")
    player.stop_the_clock()  # or the piece might lock before it is turned
    player.keys("Enter")
    board = player.page.locator("#stage .player")
    expect(board).to_have_class("player danger")
    player.page.clock.run_for(1200)
    player.keys("ArrowUp", "Space")
    player.page.clock.resume()
    assert "T-spin double" in effects_seen(player)
    expect(board).to_have_class("player")
