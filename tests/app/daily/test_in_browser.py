"""The Daily has the same par in a browser, with its calendar and its lines to share."""

import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.support.browser.axe import check_access
from tests.support.browser.player import Player, click
from tests.support.dailies import PARS


def test_the_daily_has_the_same_par_here_a_calendar_and_lines_to_share(
    new_page, site_url, node_modules
):
    player = Player(page := new_page(timezone_id="America/Los_Angeles"))
    page.clock.set_fixed_time(datetime(2027, 1, 31, 3, tzinfo=UTC))
    page.goto(site_url + "?mode=daily")
    about = f"#396 · 31 January 2027 · Par {PARS['20270131']:,}"
    expect(page.locator("#standing")).to_have_text(about)
    player.start()
    score = player.top_out()["score"]
    expect(player.result().locator("#result-margin")).to_contain_text("1-day streak")
    click(player, "Share")
    lines = page.input_value("dialog textarea").splitlines()
    assert lines[0] == "Fourfold Daily #396 · 31 January 2027"
    assert lines[2:] == [f"{score} points · 0% of par", f"{site_url}?mode=daily&day=2027-01-31"]
    player.close_dialog()
    page.click("#again")
    expect(page.locator("#mode-name")).to_have_text("Daily #396 · Practice")
    player.pause()
    page.click("#quit")
    player.choose_mode("daily")
    page.click("#calendar")
    expect(page.locator("[aria-current=date]")).to_have_accessible_name(
        f"31 January 2027: {score} points"
    )
    expect(page.locator("dialog")).to_contain_text(re.compile(r"begins at 4:00\sPM"))
    check_access(page, node_modules)
    click(player, "Previous month")
    click(player, "29 December 2026: Not played")
    expect(page.locator("dialog [role=status]")).to_contain_text(f"Par {PARS['20261229']:,}")
    page.click("dialog .primary")
    assert player.until_screen("playing")["seed"] == 20261229
