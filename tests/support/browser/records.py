"""Set and read records in a browser, from one tab or two."""

from playwright.sync_api import expect

from tests.support.browser.player import Player


def finish_a_game(player, note=""):
    player.start()
    state = player.top_out_with_a_line()
    expect(player.result().locator("#result-note")).to_contain_text(note)
    player.page.click("#menu")
    return state


def scores_on_record(player):
    player.open_records()
    scores = player.page.locator(".records li b").all_inner_texts()
    player.close_records()
    return [int(score.replace(",", "")) for score in scores]


def another_tab(player, url):
    other = Player(player.page.context.new_page())
    other.page.goto(url)
    other.until("s.screen === 'ready' || s.screen === 'paused'")
    return other
