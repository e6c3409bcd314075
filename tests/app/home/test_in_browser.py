"""Home's cards, sheets and dialogs work in a browser, and some of that before Python."""

from datetime import UTC, datetime

from playwright.sync_api import expect


def test_the_level_is_chosen_and_the_daily_takes_its_seed_from_the_utc_date(visit):
    player = visit(timezone_id="Pacific/Auckland")
    page = player.page
    player.choose_mode("marathon")
    page.get_by_label("Starting level").focus()
    player.keys(*["ArrowRight"] * 4)
    page.click("#play")
    assert player.until_screen("playing")["level"] == 5
    player.pause()
    page.click("#quit")
    page.clock.set_fixed_time(datetime(2027, 1, 31, 23, 59, tzinfo=UTC))
    player.choose_mode("daily")
    assert player.start()["seed"] == 20270131
    expect(page.locator("#stage .time")).to_contain_text("2:5")


def test_the_custom_form_refuses_bad_rules_and_links_to_good_ones(visit, site_url):
    player = visit()
    page = player.page
    player.choose_mode("custom")
    page.click("#customise")
    play = page.locator("dialog .primary")
    page.fill("[name=width]", "99")
    player.keys("Tab")
    expect(page.locator("dialog .problem")).to_contain_text("width")
    expect(play).to_be_disabled()

    for name, value in {"width": "7", "height": "12", "speed": "0.5", "previews": "2"}.items():
        page.fill(f"[name={name}]", value)
    page.select_option("[name=pieces]", "trominoes")
    page.select_option("[name=randomiser]", "uniform")
    page.uncheck("[name=hold]")
    page.uncheck("[name=ghost]")
    link = page.input_value("dialog textarea")
    play.click()
    player.until_screen("playing")
    rules = player.game().rules
    assert (rules.width, rules.height, rules.previews, len(rules.shapes)) == (7, 12, 2, 2)
    assert (rules.randomiser, rules.hold, rules.ghost) == ("uniform", False, False)
    assert rules.recipe["speed_percent"] == 50
    assert player.reload()["screen"] == "paused"

    friend = visit(link.removeprefix(site_url))
    friend.start()
    assert friend.game().rules == rules


def test_a_mended_custom_form_takes_the_very_next_click(visit):
    player = visit("?theme=dark&amp;mode=custom&#038;seed=7", locale="es")
    page = player.page
    page.click("#customise")
    page.select_option("[name=pieces]", "pentominoes")
    page.fill("[name=width]", "4")
    expect(page.locator("dialog .problem")).to_contain_text("Estas piezas no caben")
    page.fill("[name=width]", "12")
    page.mouse.click(*player.centre("dialog .primary"))
    assert player.until_screen("playing")["seed"] == 7
    assert player.game().rules.width == 12
