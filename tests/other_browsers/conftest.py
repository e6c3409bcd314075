"""These fixtures start Firefox and WebKit on the built site. Without a browser, tests fail."""

from pathlib import Path

import pytest

from tests.other_browsers.drivers import firefox, webkit
from tests.other_browsers.player import SeleniumPlayer
from tests.support.browser.pages_server import serve_like_pages

WATCH = Path(__file__).with_name("watch.js").read_bytes()


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request):
    with request.param() as driver:
        driver.set_window_size(1100, 850)
        yield driver


@pytest.fixture
def player(driver):
    return SeleniumPlayer(driver)


@pytest.fixture
def game_url(site):
    """Serve a copy of each page that lists its errors. A new port gives each test empty storage."""
    # The script comes before the content security policy, so the policy needs no change.
    watched = {
        copy: site[name].replace(b"<head>", b'<head><script src="watch.js"></script>', 1)
        for copy, name in (("watched.html", "index.html"), ("watched-lab.html", "lab.html"))
    }
    with serve_like_pages({**site, **watched, "watch.js": WATCH, "blank.html": b"<p>"}) as server:
        yield f"{server.url}watched.html"
