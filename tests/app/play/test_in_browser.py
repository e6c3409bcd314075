"""Whole games are played by keyboard in a browser."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.effects import WATCH_EFFECTS, effects_seen
from tests.support.staging import position, saved, settings
from tetris import Rules

MODES = ["marathon", "classic", "rainbow", "pentomino"]
INLAY = 0x30 / 255  # how much white lies over the middle of a tile

WELL = "#.........\n" + "#########.\n" * 4


def tile_colour(colour):
    channels = bytes.fromhex(colour[1:])
    return pytest.approx([*(value + (255 - value) * INLAY for value in channels), 255], abs=2)


def assert_canvas_shows(player, game):
    colours = dict(game.rules.colours)
    tiles = {
        (x, y): tile.colour or colours[tile.letter]
        for y, row in enumerate(game.board.rows)
        for x, tile in enumerate(row)
        if tile
    }
    if piece := game.piece:
        tiles |= dict.fromkeys(piece.cells, piece.colour or colours[piece.name])
    ghost = game.ghost.cells if game.ghost else ()
    for y, row in enumerate(player.field(game.rules.width)):
        for x, pixel in enumerate(row):
            if (x, y) in tiles:
                assert pixel == tile_colour(tiles[x, y]), (x, y)
            elif (x, y) in ghost:
                assert 0 < pixel[3] < 64, (x, y)
            else:
                assert pixel[3] == 0, (x, y)


@pytest.mark.parametrize("mode", MODES)
def test_a_line_is_cleared_and_page_canvas_and_cpython_agree(visit, mode):
    player = visit(f"?mode={mode}&seed=3")
    player.start()
    player.clear_lines(mode)
    player.until("s.piece")
    state = player.pause()

    game = player.game()
    assert game.rules == Rules.preset(mode)
    assert (str(game.board), game.score, game.lines, game.pieces, game.time_ms) == tuple(
        state[key] for key in ("board", "score", "lines", "pieces", "time")
    )
    assert [list(cell) for cell in game.piece.cells] == state["piece"]["cells"]
    assert_canvas_shows(player, game)
    assert player.page.text_content(".score") == f"{game.score:,}"
    assert player.page.text_content(".lines") == str(game.lines)
    assert player.page.is_visible(".hold") == game.rules.hold
    assert player.page.is_visible(".next") == bool(game.rules.previews)


def test_a_piece_leaves_no_trace_where_it_has_been(visit):
    phone = {"viewport": {"width": 375, "height": 667}, "is_mobile": True, "has_touch": True}
    player = visit("?seed=1", device_scale_factor=2, **phone)
    player.start()
    player.keys("ArrowLeft", "ArrowUp", "Space", "ArrowRight", "ArrowRight", "ArrowUp")
    player.pause()
    picture = "document.querySelector('#stage .field').toDataURL()"
    played = player.page.evaluate(picture)
    player.page.reload()
    player.until_screen("paused")
    player.next_frame()
    is_as_if_painted_afresh = player.page.evaluate(picture) == played
    assert is_as_if_painted_afresh


def test_topping_out_shows_the_result_and_enter_plays_again(visit):
    player = visit("?seed=1")
    player.page.evaluate("""() => {
      // Hold the half second open, so that the keys below surely fall inside it.
      const real = setTimeout;
      window.setTimeout = (f, ms) => ms === 500 ? ((window.endGuard = f), 0) : real(f, ms);
    }""")
    player.start()
    state = player.top_out()
    assert player.page.inner_text("#result-headline") == f"{state['score']:,}"
    assert_canvas_shows(player, player.game())

    player.keys("Space", "Enter")
    assert player.state()["screen"] == "over"
    player.page.evaluate("endGuard()")
    assert player.start()["pieces"] == 0


def test_pause_resume_restart_and_quit(visit):
    player = visit("?seed=5")
    first = player.start()["piece"]["name"]
    player.keys("Space", "Escape")
    paused = player.until_screen("paused")
    player.keys("ArrowLeft")
    player.next_frame()
    assert player.state() == paused

    player.keys("Space")
    assert player.until_screen("playing")["pieces"] == 1

    player.keys("Backspace")
    assert player.state()["pieces"] == 1
    player.page.keyboard.down("Backspace")
    assert player.until("s.pieces === 0")["piece"]["name"] == first
    player.page.keyboard.up("Backspace")

    player.keys("Space")
    player.page.click("#pause")
    player.page.click("#restart")
    assert player.until_screen("playing")["pieces"] == 0
    player.pause()
    player.page.click("#quit")
    assert player.state()["screen"] == "ready"
    assert player.page.locator("#stage canvas").count() == 0


def test_the_score_follows_and_a_cleared_row_flashes(visit):
    player = visit("?seed=3", script=WATCH_EFFECTS)
    player.start()
    score = player.clear_lines("marathon")["score"]
    assert {"sweep", "+100"} <= effects_seen(player)
    assert player.page.inner_text(".stats .score") == f"{score:,}"


def test_a_wrong_address_is_named_as_text_and_the_game_still_plays(visit):
    player = visit("?mode=<b>blitz</b>&seed=-1&utm_source=post")
    message = player.page.inner_text("#address-problem")
    assert "mode=<b>blitz</b>" in message
    assert "seed=-1" in message
    assert "utm_source" not in message
    assert player.start()["mode"] == "marathon"


def test_ctrl_z_undoes_and_redo_has_three_keys(visit):
    player, pieces = visit("?mode=zen"), []
    player.start()
    player.keys("Space", "Space", "Space")
    for key in (*["Control+z"] * 2, "Meta+z", "Control+Shift+Z", "Control+y", "y"):
        player.keys(key)
        pieces.append(player.state()["pieces"])
    assert pieces == [2, 1, 0, 1, 2, 3]


def test_an_early_hold_and_the_sprinters_figures(visit):
    player = visit("?mode=sprint&seed=3&lines=20", settings(live_figures=True))
    player.keys("Enter")
    player.page.keyboard.down("c")
    player.until_screen("playing")
    assert player.game().held
    player.keys("ArrowLeft", "ArrowRight", "Space")
    expect(player.page.locator(".stats .faults")).to_have_text("2")
    lines = player.clear_lines("sprint")["lines"]
    expect(player.page.locator(".lines-left")).to_have_text(str(20 - lines))


def test_a_key_held_through_the_countdown_has_its_das_charged(visit):
    player = visit("?mode=sprint&seed=3")
    page = player.page
    player.stop_the_clock()
    player.keys("Enter")
    waiting = player.until_screen("countdown")
    page.keyboard.down("ArrowLeft")
    player.keys("Space")
    for number in "321":
        expect(page.locator("#countdown")).to_have_text(number)
        assert player.state() == waiting
        page.clock.run_for(400)

    page.clock.run_for(145)  # less than DAS, and enough for ARR to reach the wall
    assert (player.columns()[0], player.state()["pieces"]) == (0, 0)


def test_zen_undoes_and_gives_a_hint_for_the_piece_in_play(visit):
    player = visit("?mode=zen", stored=saved("zen", position("zen", WELL, "IO")))
    player.start()
    player.keys("Space", "u", "h")
    white = """() => {
      const canvas = document.querySelector(".field"), size = canvas.width / 10;
      const dot = canvas.getContext("2d").getImageData(9.5 * size, canvas.height - size / 2, 1, 1);
      return dot.data.every((value) => value === 255);
    }"""
    player.page.wait_for_function(white)
    player.keys("Space")
    player.page.wait_for_function(f"() => !({white})()")
