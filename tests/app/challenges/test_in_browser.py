"""Challenges, the Daily, progress and matches, as a player meets them."""

import csv
import json
import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.support.browser.axe import check_access
from tests.support.browser.offline import cut_off, open_kept
from tests.support.browser.pages_server import serve_like_pages
from tests.support.browser.player import PLAIN_PHONE, Player, click
from tests.support.dailies import PARS
from tests.support.playing import finished, link_to
from tests.support.staging import played, record, saved, settings
from tetris import Button, Rules

SHEET = "navigator.share = async (data) => { window.shared = data }"
MARKUP = "%3Cb%3E%3DAna"


def test_a_challenge_is_raced_offline_across_a_reload_and_sent_back(browser, server, node_modules):
    sent = finished(Rules.preset("sprint").changed(goal={"lines": 1}), piece_ms=150)
    with browser.new_context(**PLAIN_PHONE) as context:
        context.add_init_script(SHEET)
        player = open_kept(page := context.new_page(), server.url)
        cut_off(page, server)
        page.goto("about:blank")
        page.goto(server.url + link_to(sent, MARKUP))
        expect(page.locator("#subject")).to_have_text(f"Beat 0:{sent.time_ms / 1000:06.3f}")
        expect(page.locator("#mode-description")).to_contain_text("<b>=Ana challenges you")
        check_access(page, node_modules)
        page.tap("#play")
        player.until("s.rival.lines === 1 && s.screen === 'playing'")
        expect(page.locator(".lead").first).to_have_text("−1")
        player.tap_button(Button.HOLD)
        before = player.pause()
        assert before["rival"]["board"] == str(sent.board)
        assert player.reload() == before
        page.tap("#resume")
        player.until_screen("playing")
        time_ms = player.clear_lines("sprint", tap=player.tap_button)["time"]
        own = f"0:{time_ms / 1000:06.3f}"
        expect(player.result().locator("#result-splits dd").first).to_have_text(own)
        expect(page.locator("#result-splits dt")).to_have_text(["You", "<b>=Ana"])
        click(player, "Send it back")
        page.get_by_label("Your name").fill("Bo")
        check_access(page, node_modules)
        click(player, "Send…")
        shared = page.wait_for_function("window.shared").json_value()
        assert shared["url"] == page.input_value("dialog textarea") and own in shared["text"]
        page.goto(shared["url"])
        expect(page.locator("#subject")).to_have_text(f"Beat {own}")
        expect(page.locator("#mode-description")).to_contain_text("Bo challenges you")

        player.open_records()
        with page.expect_download() as download:
            click(player, "Export as CSV")
        with download.value.path().open(encoding="utf-8-sig", newline="") as file:
            [row] = csv.DictReader(file)
        assert (row["against"], row["time_ms"], row["ranked"]) == ("<b>=Ana", str(time_ms), "False")


def test_a_score_is_raced_in_a_sandboxed_frame(new_page, site_url):
    sent = played("ultra", 12, piece_ms=100)
    post = f"""<!doctype html><link rel="icon" href="data:,"><iframe sandbox="allow-scripts"
        src="{site_url}{link_to(sent).replace("&", "&amp;")}" width="480" height="560"></iframe>"""
    with serve_like_pages({"index.html": post.encode()}) as blog:
        (page := new_page(also_from=blog.url)).goto(blog.url)
        player = Player(page, page.frames[1])
        player.until_screen("poster")
        player.view.click("#wake")
        expect(player.view.locator("#subject")).to_have_text(f"Beat {sent.score:,}")
        player.view.click("#play")
        player.until(f"s.rival.score === {sent.score} && s.screen === 'playing'")
        player.top_out()
        expect(player.result().locator("#result-headline")).to_have_text("Not this time")
        click(player, "Send it back")
        assert "/#race=v1-" in player.view.input_value("dialog textarea")


def test_a_long_game_is_sent_as_a_file_and_a_record_is_raced(visit, tmp_path):
    player = visit("?mode=zen", saved("zen", game := played("zen", 900, piece_ms=137)))
    page = player.page
    page.click("#finish")
    player.result()
    click(player, "Challenge a friend")
    expect(page.locator("dialog .problem")).to_contain_text("some chats stop at 2,000")
    with page.expect_download() as download:
        click(player, "Save as a file")
    player.close_dialog()
    page.click("#menu")
    player.open_records()
    page.set_input_files("dialog [type=file]", download.value.path())
    expect(page.locator("#subject")).to_have_text(f"Beat {game.score:,}")
    player.open_records()
    click(player, "Race or send number 1")
    expect(page.locator("#mode-description")).to_contain_text("Race your own game")
    page.go_back()
    expect(page.locator("#modes")).to_be_visible()
    player.open_records()
    click(player, "Race or send number 1")
    expect(page.locator("#subject")).to_be_visible()
    assert player.start()["seed"] == game.seed


def test_the_daily_has_the_same_par_here_a_calendar_and_lines_to_share(
    new_page, site_url, node_modules
):
    player = Player(page := new_page(timezone_id="America/Los_Angeles"))
    page.clock.set_fixed_time(datetime(2027, 1, 31, 3, tzinfo=UTC))
    page.goto(site_url + "?mode=daily")
    about = f"Daily: #396 · 31 January 2027 · Par {PARS['20270131']:,}"
    expect(page.locator("#standing")).to_have_text(about)
    player.start()
    score = player.top_out()["score"]
    expect(player.result().locator("#result-margin")).to_contain_text("1-day streak")
    page.click("#share")
    lines = page.input_value("dialog textarea").splitlines()
    assert lines[0] == "Fourfold Daily #396 · 31 January 2027"
    assert lines[2:] == [f"{score} points · 0% of par", f"{site_url}?mode=daily&day=2027-01-31"]
    player.close_dialog()
    page.click("#again")
    expect(page.locator("#mode-name")).to_have_text("Daily #396 · Practice")
    player.pause()
    page.click("#quit")
    page.click("#calendar")
    expect(page.locator("[aria-current=date]")).to_have_accessible_name(
        f"31 January 2027: {score} points"
    )
    expect(page.locator("dialog")).to_contain_text(re.compile(r"begins at 4:00\sPM"))
    check_access(page, node_modules)
    click(player, "Previous month")
    click(player, "29 December 2026: Not played")
    expect(page.locator("dialog [role=status]")).to_contain_text(f"Par {PARS['20261229']:,}")
    page.click("dialog .primary")
    assert player.until_screen("playing")["seed"] == 20261229


def test_progress_has_charts_and_the_title_a_medal(visit, node_modules):
    stored = record("ultra", 3000) | record("ultra", 12_000)
    page = (player := visit("?mode=ultra", stored)).page
    expect(page.locator("#modes .medal")).to_have_accessible_name("Silver")
    player.open_records()
    page.select_option("[name=order]", "progress")
    chart = page.locator("figure.trend").first
    expect(chart.locator("figcaption")).to_contain_text("Best 12,000. Average of the last 2: 7,500")
    expect(chart.locator(".up span")).to_have_text(["12,000", "7,500", "3,000"])
    assert chart.locator("path.games").get_attribute("d").count("M") == 2
    check_access(page, node_modules)


def test_a_match_keeps_its_pace_and_tally_and_both_boards_in_its_replay(visit):
    page = (player := visit("?mode=versus", settings(opponent="4"))).page
    page.select_option("#first-to", "3")
    page.focus("#pace")
    player.keys(*["ArrowRight"] * 4)
    expect(page.locator("#pace + b")).to_have_text("2.0")
    page.click("#play")
    player.until("s.rival?.pieces >= 2")
    end = player.top_out()
    expect(player.result().locator("#result-headline")).to_have_text("0–1")
    page.click("#watch")
    player.until(
        f"s.screen === 'watching' && s.rival.board === {json.dumps(end['rival']['board'])}"
    )
    assert page.locator("#stage .field").count() == 2
    player.reload()
    expect(page.locator(".tally")).to_have_text(["0–1", "1–0"])
    expect(page.locator("#paused-mode")).to_contain_text("Bot 4: Hard at 2.0 pieces/s")
