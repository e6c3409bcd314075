"""A built site plays, whatever its config. This is the check that `--site` runs."""

from playwright.sync_api import expect


def test_a_game_is_played_and_the_site_opens_offline(visit):
    player = visit()
    expect(player.page.locator("#offline-status")).not_to_be_empty()
    started = player.start()
    bottom = min(y for _, y in started["piece"]["cells"])
    player.page.keyboard.down("ArrowDown")
    player.until(f"s.pieces || s.piece?.cells.some(([x, y]) => y < {bottom})")
    player.page.keyboard.up("ArrowDown")
    player.page.context.set_offline(True)
    assert player.reload()["seed"] == started["seed"]


def test_a_bot_plays_in_the_lab(visit):
    player = visit("lab.html")
    player.page.click("#run")
    assert player.until("s.pieces")["screen"] == "running"
