"""Each mode up to its goal. Where that takes minutes, the engine plays all but the end."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.browser.player import KEYS
from tests.browser.staging import next_moves, played, saved, tap
from tetris import Game, Replay, Rules
from tetris.events import Ending


def test_a_sprint_is_timed_to_the_millisecond_and_fits_in_a_link(visit):
    player = visit("?mode=sprint&seed=3")
    player.start()
    time_ms = player.clear_lines("sprint", 40)["time"]
    card = player.result()
    expect(card).to_contain_text("Sprint · Complete")
    expect(card).to_contain_text("A new best!")
    minutes, ms = divmod(time_ms, 60_000)
    expect(card.locator(".headline")).to_have_text(f"{minutes}:{ms / 1000:06.3f}")

    player.page.click("#share")
    link = player.page.input_value("dialog textarea")
    assert len(link) < 4000
    again = Replay.decode(link.partition("#replay=")[2]).play()
    assert (again.ending, again.time_ms) == (Ending.GOAL, time_ms)


def test_ultra_ends_at_two_minutes(visit):
    game = played("ultra", 7, piece_ms=17_100)
    player = visit("?mode=ultra", stored=saved("ultra", game))
    expect(player.page.locator("#stage .time")).to_have_text("0:01")
    player.keys("Enter")
    expect(player.result()).to_contain_text("Ultra · Time’s up")
    assert player.state()["time"] == 120_000


def test_dig_ends_with_the_last_row_of_garbage(visit):
    game = Game(Rules.preset("dig"), seed=3)
    while not game.over:
        before, moves = game.copy(), next_moves(game)
        tap(game, *moves)
    player = visit("?mode=dig", stored=saved("dig", before))
    expect(player.page.locator("#stage .garbage")).to_have_text("1")
    player.start()
    player.keys(*(KEYS[button] for button in moves))
    expect(player.result()).to_contain_text("Dig · Complete")

    player.page.click("#again")
    rows = player.until("s.pieces === 0")["board"].split()
    assert [row.count("#") for row in rows] == [9] * 10


def test_zen_undoes_never_tops_out_and_is_finished_by_choice(visit):
    player = visit("?mode=zen&seed=3")
    player.start()
    player.keys("Space")
    first = player.state()
    player.keys("Space", "u")
    assert player.state()["board"] == first["board"] != ""

    player.keys(*["Space"] * 25)
    assert player.pause()["pieces"] > 20
    player.page.click("#finish")
    expect(player.result()).to_contain_text("Zen · Finished")


def test_daily_takes_its_seed_from_the_utc_date_and_lasts_three_minutes(visit):
    game = played("daily", 36, seed=20270131, piece_ms=4_990)
    player = visit("?mode=daily&seed=5", saved("daily", game), timezone_id="Pacific/Auckland")
    page = player.page
    page.clock.set_fixed_time(datetime(2027, 1, 31, 23, 59, tzinfo=UTC))
    assert player.reload()["seed"] == 20270131
    player.keys("Enter")
    expect(player.result()).to_contain_text("Daily · Time’s up")
    assert player.state()["time"] == 180_000

    page.clock.set_fixed_time(datetime(2027, 2, 1, 0, 1, tzinfo=UTC))
    page.click("#again")
    assert player.state()["seed"] == 20270201


def test_marathon_starts_at_the_chosen_level_and_other_modes_do_not(visit):
    player = visit()
    page = player.page
    page.select_option("#choice", "5")
    page.click("#play")
    assert player.until_screen("playing")["level"] == 5
    for mode in ("classic", "rainbow", "pentomino"):
        player.pause()
        page.click("#quit")
        page.check(f"#modes [value={mode}]")
        player.start()
        assert player.game().rules == Rules.preset(mode)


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


def test_the_custom_form_refuses_bad_rules_and_links_to_good_ones(visit, site_url):
    player = visit()
    page = player.page
    page.check("#modes [value=custom]")
    page.click("#customise")
    play = page.locator("dialog .primary")
    page.fill("[name=width]", "99")
    player.keys("Tab")
    expect(page.locator("dialog .problem")).to_contain_text("width")
    expect(play).to_be_disabled()

    for name, value in {"width": "7", "height": "12", "speed": "0.5", "previews": "2"}.items():
        page.fill(f"[name={name}]", value)
    page.select_option("[name=pieces]", "trominoes")
    page.select_option("[name=randomiser]", "uniform")
    page.uncheck("[name=hold]")
    page.uncheck("[name=ghost]")
    link = page.input_value("dialog textarea")
    play.click()
    player.until_screen("playing")
    rules = player.game().rules
    assert (rules.width, rules.height, rules.previews, len(rules.shapes)) == (7, 12, 2, 2)
    assert (rules.randomiser, rules.hold, rules.ghost) == ("uniform", False, False)
    assert rules.recipe["speed_percent"] == 50
    assert player.reload()["screen"] == "paused"

    friend = visit(link.removeprefix(site_url))
    friend.start()
    assert friend.game().rules == rules
