"""Pages of Chromium, and the built site on a server like GitHub Pages."""

from contextlib import ExitStack
from urllib.parse import urljoin

import pytest

from tests.browser.pages_server import serve_like_pages
from tests.browser.player import Player


@pytest.fixture(scope="session")
def site_url(site):
    with serve_like_pages(site) as server:
        yield server.url


@pytest.fixture
def server(site):
    """The real site on a server of this test's own, whose files it may spoil."""
    with serve_like_pages(site) as server:
        yield server


@pytest.fixture
def new_page(browser, site_url):
    """Make blank pages, each with its own storage, from Playwright's context options.

    The test fails if one logs an error, throws one, or asks another origin for anything.
    `also_from` names a second server that is the test's own.
    """
    own_addresses = [urljoin(site_url, "/"), "blob:", "data:"]
    faults = []

    def check_message(message):
        if message.type == "error":
            faults.append(f"console error: {message.text} ({message.location['url']})")

    def check_request(request):
        if not request.url.startswith(tuple(own_addresses)):
            faults.append(f"request to another origin: {request.url}")

    def make(also_from=None, **context_options):
        if also_from:
            own_addresses.append(also_from)
        context = contexts.enter_context(browser.new_context(**context_options))
        context.on("console", check_message)
        context.on("request", check_request)
        context.on("weberror", lambda event: faults.append(f"page error: {event.error}"))
        return context.new_page()

    with ExitStack() as contexts:
        yield make
    if faults:
        pytest.fail("\n".join(faults), pytrace=False)


@pytest.fixture
def visit(new_page, site_url):
    """Open the site with a query and Playwright's context options; return its `Player`.

    `stored` is what an earlier visit left in localStorage. `script` runs before the page's own.
    """

    def open_site(query="", stored=None, script=None, **context_options):
        if stored:
            items = [{"name": key, "value": text} for key, text in stored.items()]
            origin = {"origin": urljoin(site_url, "/").rstrip("/"), "localStorage": items}
            context_options["storage_state"] = {"origins": [origin]}
        player = Player(new_page(**context_options))
        if script:
            player.page.add_init_script(script)
        player.page.goto(site_url + query)
        player.until("s.screen !== 'loading'")
        return player

    return open_site
