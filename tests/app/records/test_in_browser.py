"""Progress is charted in a browser, and a medal reaches its card."""

from playwright.sync_api import expect

from tests.support.browser.axe import check_access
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
    expect(chart.locator(".up span")).to_have_text(["12,000", "7,500", "3,000"])
    assert chart.locator("path.games").get_attribute("d").count("M") == 2
    check_access(page, node_modules)
