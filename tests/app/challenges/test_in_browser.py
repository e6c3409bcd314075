"""Challenges are raced and sent in a browser, offline and in a frame."""

import csv

from playwright.sync_api import expect

from tests.support.browser.axe import check_access
from tests.support.browser.offline import cut_off, open_kept
from tests.support.browser.pages_server import serve_like_pages
from tests.support.browser.player import PLAIN_PHONE, Player, click
from tests.support.playing import finished, link_to
from tests.support.staging import played, saved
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
        both = f"You: {own} · <b>=Ana: 0:{sent.time_ms / 1000:06.3f}"
        expect(player.result().locator("#result-margin")).to_have_text(both)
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
    player.share("challenge")
    expect(page.locator("dialog .problem")).to_contain_text("some chats stop at 2,000")
    with page.expect_download() as download:
        click(player, "Save as a file")
    player.close_dialog()
    page.click("#menu")
    player.open_records()
    page.set_input_files(".records-page [type=file]", download.value.path())
    expect(page.locator("#subject")).to_have_text(f"Beat {game.score:,}")
    player.open_records()
    click(player, "Race: number 1")
    expect(page.locator("#mode-description")).to_contain_text("Race your own game")
    page.go_back()
    click(player, "Race: number 1")
    expect(page.locator("#subject")).to_be_visible()
    assert player.start()["seed"] == game.seed
