"""In a browser, stored games outlast a failing database, other tabs, midnight and a post."""

import json
from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.support.browser.player import Player
from tests.support.browser.records import another_tab, finish_a_game, scores_on_record
from tests.support.browser.storage_faults import DROP_CONNECTIONS, NEVER_ANSWER, NOTE_CONNECTIONS
from tests.support.paths import ROOT
from tests.support.staging import played, record, saved

HTML = {"content-type": "text/html"}
STORED = record("marathon", 9000) | saved("zen", played("zen", 4))


def delete_all(player):
    player.page.get_by_text("Delete all games").click()
    player.page.get_by_role("button", name="Delete", exact=True).click()
    return player.page.locator("dialog [role=status]")


def test_a_dropped_connection_is_opened_again_for_whatever_comes_next(visit):
    player = visit("?seed=3", STORED, NOTE_CONNECTIONS)
    page = player.page
    player.until_moved()
    page.evaluate(DROP_CONNECTIONS)
    assert scores_on_record(player) == [9000]
    page.evaluate(DROP_CONNECTIONS)
    page.focus("#play-now")
    finish_a_game(player, note="Number 2 in your top ten")
    player.open_settings("data")
    page.evaluate(DROP_CONNECTIONS)
    with page.expect_download() as download:
        page.get_by_text("Export everything").click()
    keys = json.loads(download.value.path().read_bytes())["items"]
    assert sorted(key.partition(":")[0] for key in keys) == ["finished"] * 2 + ["game", "settings"]
    page.evaluate(DROP_CONNECTIONS)
    expect(delete_all(player)).to_have_text("All games were deleted.")
    assert list(player.until_moved()) == ["fourfold:settings"]


def test_a_database_that_never_answers_is_said_to_and_nothing_is_claimed(visit):
    player = visit("", STORED, NOTE_CONNECTIONS)
    page, before = player.page, player.until_moved()
    page.evaluate(NEVER_ANSWER)
    page.evaluate(DROP_CONNECTIONS)
    page.click("#records")
    expect(page.locator(".records-page [role=alert]")).to_contain_text("could not be read")
    expect(page.get_by_text("No records yet")).to_have_count(0)
    player.close_records()
    player.open_settings("data")
    page.get_by_text("Export everything").click()
    expect(page.locator("dialog [role=status]")).to_contain_text("Nothing was exported")
    expect(delete_all(player)).to_contain_text("could not be deleted")
    player.close_dialog()
    page.evaluate("window.isSilent = false")
    assert (player.until_moved(), scores_on_record(player)) == (before, [9000])


def test_open_screens_follow_what_another_tab_stores(visit, site_url):
    here = visit("", STORED)
    best = here.page.locator(".tile[value=marathon]")
    expect(best).to_contain_text("9,000")
    there = another_tab(here, site_url)
    for player in (here, there):
        player.open_settings("keys")
    for player, action, key in ((here, "Hold", "q"), (there, "Move left", "j")):
        player.page.get_by_label(f"Add a key for {action}").click()
        player.keys(key)
        for tab in (here, there):  # whose redrawing would cancel the next prompt for a key
            expect(tab.page.get_by_label(f"Remove {key.upper()} from {action}")).to_be_visible()
    for player in (here, there):
        for label in ("Remove Q from Hold", "Remove J from Move left"):
            expect(player.page.get_by_label(label)).to_be_visible()
        player.page.check("dialog [value=display]")
    there.page.get_by_label("High contrast").check()
    expect(here.page.get_by_label("High contrast")).to_be_checked()
    here.close_dialog()
    here.page.click("#saves")
    expect(here.page.locator(".saves li")).to_have_count(1)
    there.page.check("dialog [value=data]")
    delete_all(there)
    expect(here.page.locator(".saves li")).to_have_count(0)
    expect(best).not_to_contain_text("9,000")


def test_its_sheet_turns_to_the_next_daily_at_midnight(visit):
    player = visit("?mode=daily")
    player.page.clock.install(time=datetime(2027, 1, 5, 23, 0, tzinfo=UTC))
    player.reload()
    expect(player.page.locator("#standing")).to_contain_text("#370")
    player.page.clock.fast_forward("01:00:01")
    expect(player.page.locator("#standing")).to_contain_text("#371")


def test_the_documented_script_on_the_same_origin_leaves_the_readers_game(visit, site_url):
    game = played("marathon", 4)
    reader = visit("", saved("marathon", game), service_workers="block")
    post = reader.page.context.new_page()
    script = (ROOT / "docs/embedding.md").read_text("utf-8").split("```js")[1].split("```")[0]
    html = f'<iframe src="{site_url}?autoload=on" width=480 height=560></iframe><script>{script}'
    post.route("**/post.html", lambda route: route.fulfill(body=f"{html}</script>", headers=HTML))
    post.goto(site_url + "post.html")
    embed = Player(post, post.frames[1])
    assert embed.until_screen("playing")["seed"] != game.seed
    embed.pause()
    reader.reload()
    assert reader.start()["board"] == str(game.board)
