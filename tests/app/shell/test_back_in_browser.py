"""The browser's Back button leaves one thing at a time."""

from tests.support.browser.player import Player
from tests.support.playing import finished, link_to


def test_back_closes_a_dialog_pauses_leads_home_and_only_then_leaves(new_page, site_url):
    player = Player(page := new_page())
    page.goto(site_url + "example.html")
    page.goto(site_url + "?mode=zen")
    player.until_screen("ready")
    player.open_settings("display")
    page.go_back()
    page.wait_for_selector("dialog", state="detached")
    player.open_records()
    page.go_back()
    page.wait_for_selector(".records-page", state="detached")
    player.choose_mode("ultra")
    for view in ("more", "home"):
        page.go_back()
        page.wait_for_selector(f"[data-view={view}]")
    player.choose_mode("ultra")
    player.start()
    for screen in ("paused", "ready"):
        page.go_back()
        player.until_screen(screen)
    assert page.url == site_url + "?mode=ultra"
    player.start()
    player.pause()
    page.click("#quit")  # which leaves entries behind
    page.evaluate("history.back()")
    page.wait_for_url("**/example.html")


def test_closing_a_dialog_by_back_leaves_a_challenge_in_the_address(visit):
    page = (player := visit(link := link_to(finished()))).page
    player.until_screen("ready")
    player.open_settings("display")
    page.go_back()
    page.wait_for_selector("dialog", state="detached")
    assert page.url.endswith(link) and page.inner_text("#subject").startswith("Beat")
