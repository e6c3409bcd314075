"""Have the service worker keep the site, and then take the server away."""

from playwright.sync_api import expect

from tests.support.browser.player import Player


def open_kept(page, url):
    page.goto(url)
    expect(page.locator("#offline-status")).to_have_text("Ready to play offline", timeout=30_000)
    return Player(page)


def cut_off(page, server):
    """Leave nothing but the service worker's cache."""
    server.down = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
