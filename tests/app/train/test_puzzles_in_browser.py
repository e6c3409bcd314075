"""Puzzles open in a browser, from the menu and from an address."""

from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.support.browser.player import ALL_KEYS
from tetris import Board, fumen
from tetris.puzzles import PUZZLES, solve

SLOT = "####......\n###...####\n####.#####"


def test_fail_retry_solve_and_move_on(visit):
    player = visit("?mode=puzzle")
    page = player.page
    assert player.start()["board"] == str(PUZZLES["tuck"].board)
    expect(page.locator(".task")).to_contain_text("Clear 2 lines")
    player.keys("Space")
    page.get_by_role("button", name="Retry").click()
    assert player.until("s.pieces === 0")["screen"] == "playing"
    player.keys("Space", "Space")
    expect(page.locator("#result-headline")).to_have_text("Not quite")
    page.click("#again")
    player.until_screen("playing")
    for placement in solve(PUZZLES["tuck"]).placements:
        player.keys(*(ALL_KEYS[button] for button in placement.buttons))
    expect(page.locator("#result-headline")).to_have_text("Solved!")
    page.get_by_role("button", name="Next puzzle").click()
    assert player.until_screen("playing")["board"] == str(PUZZLES["hold"].board)


def test_a_pasted_fumen_link_is_a_puzzle_and_show_me_solves_it(visit):
    link = "https://example.org/fumen/?" + fumen.write([fumen.Page(Board.parse(SLOT))])
    player = visit("?" + urlencode({"board": link, "queue": "ot", "goal": "tspin:2"}))
    player.page.click("#embed")
    assert "/XXXX.XXXXX&amp;queue=OT&amp;goal=tspin:2" in player.page.input_value("dialog textarea")
    player.close_dialog()
    player.page.click("#play")
    assert player.until_screen("playing")["board"] == SLOT
    player.page.get_by_role("button", name="Show me").click()
    player.until("s.screen === 'watching' && s.lines === 2")
    assert player.game().ending == "goal"
    player.page.get_by_role("button", name="Close").click()
    assert player.until_screen("playing")["board"] == SLOT
