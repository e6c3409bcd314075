"""Play short Dailies on chosen days."""

import json

from tests.support.paths import TESTS
from tests.support.playing import noon, play_on
from tests.support.site import site_with
from tests.support.visit import COUNTDOWN_MS, Visit

PARS = json.loads((TESTS / "app" / "daily" / "data" / "pars.json").read_text())
# Ten seconds, so that a par is quick to find.
QUICK = site_with(quick='extends = "daily"\nname = "Quick"\n[goal]\ntime_ms = 10_000')


def on_day(day, stored=None, query=""):
    page = Visit("?mode=quick" + query, stored, site=QUICK, date_ms=noon(day))
    page.wait(100)
    return page


def attempt(page, piece_ms=1000):
    if page.screen == "over":  # where the main button may be Share
        page.scene.restart()
        page.wait(COUNTDOWN_MS)
    else:
        page.start()
    play_on(page, piece_ms)
    return page.result()


def played_on(*days):
    stored = None
    for count, day in enumerate(days):
        page = on_day(day, stored)
        page.date_ms += count
        attempt(page)
        stored = page.storage
    return stored


def calendar(page):
    page.app.home()
    page.scene.open_calendar()
    page.wait(100)
    return page.dialog
