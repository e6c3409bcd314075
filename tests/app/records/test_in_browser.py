"""Records are listed and charted in a browser, and a medal reaches its card."""

from playwright.sync_api import expect

from tests.support.browser.axe import check_access
from tests.support.browser.player import click
from tests.support.staging import record


def test_progress_has_charts_and_the_card_a_medal(visit, node_modules):
    stored = record("ultra", 3000) | record("ultra", 12_000)
    page = (player := visit("?mode=ultra", stored)).page
    expect(page.locator("#standing .medal")).to_have_accessible_name("Silver")
    page.click("#start .close")
    page.click("[data-shelf=more]")
    expect(page.locator(".tile[value=ultra] .medal")).to_have_accessible_name("Silver")
    player.open_records()
    player.press_in_records("[name=order][value=progress]")
    chart = page.locator("figure.trend").first
    expect(chart.locator("figcaption")).to_contain_text("Best 12,000. Average of the last 2: 7,500")
    expect(chart.locator(".up span")).to_have_text(["15,000", "10,000", "5,000", "0"])
    assert chart.locator("path.games").get_attribute("d").count("M") == 2
    check_access(page, node_modules)


def test_show_more_keeps_the_focus_and_a_replay_closes_back_to_the_list(visit):
    stored = {key: text for score in range(1, 13) for key, text in record("ultra", score).items()}
    page = (player := visit("", stored)).page
    player.open_records()
    rows = page.locator(".records li")
    expect(page.locator(".records-page h3")).to_have_text("Ultra")
    expect(rows).to_have_count(10)
    page.get_by_role("button", name="Show more").press("Enter")
    expect(rows).to_have_count(12)
    expect(rows.nth(9)).to_be_focused()

    click(player, "Review: number 12")
    player.until_screen("watching")
    click(player, "Close")
    expect(rows).to_have_count(12)
    expect(page.locator("#title")).to_be_hidden()
