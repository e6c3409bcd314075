"""Home's cards, sheets and dialogs work in a browser, and some of that before Python."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.support.browser.player import PLAIN_PHONE, Player
from tests.support.staging import played, saved

SHORT_PHONE = {**PLAIN_PHONE, "viewport": {"width": 390, "height": 664}}
CONTROLS_IN_VIEW = """(all) => all
  .filter((control) => control.getBoundingClientRect().top < innerHeight)
  .map((control) => control.ariaLabel ?? control.textContent)"""
LOADED_FACES = """async () => [...await document.fonts.ready]
  .filter((face) => face.status === "loaded").map((face) => face.family)"""


def test_a_phones_first_view_has_few_controls_and_its_own_typeface(visit, site):
    page = visit(**SHORT_PHONE).page
    in_view = page.locator(":is(a, button, input, select):visible").evaluate_all(CONTROLS_IN_VIEW)
    assert "Play Marathon" in in_view and len(in_view) <= 12, in_view
    for control in page.locator("#play-now, #modes button").all():
        expect(control).to_be_in_viewport(ratio=1)
    assert page.evaluate(LOADED_FACES) == ["Display"]
    [face] = (file for name, file in site.items() if name.endswith(".woff2"))
    assert len(face) <= 25_000


def test_before_python_a_card_opens_its_sheet_and_a_press_of_play_is_kept(new_page, site_url):
    player, held = Player(page := new_page(service_workers="block", **SHORT_PHONE)), []
    page.route("**/code.*", lambda route: held.append(route))
    page.goto(site_url)
    expect(page.locator("#play-now")).to_have_text("Play Marathon")
    player.choose_mode("sprint")
    expect(page.locator("#subject")).to_have_text("Sprint")
    page.evaluate("history.back()")
    expect(page.locator("#play-now")).to_be_visible()
    player.choose_mode("dig")
    expect(page.locator("#subject")).to_have_text("Dig")
    page.tap("#play")
    expect(page.locator("#play")).to_have_attribute("aria-busy", "true")
    while not held:
        player.next_frame()
    assert player.state() == {"screen": "loading"}
    held[0].continue_()
    assert player.until_screen("playing")["mode"] == "dig"
    page.tap("[data-button=HARD_DROP]")
    page.tap("#pause")
    page.tap("#quit")
    page.reload()  # and the code is held back again
    expect(page.locator("#play-now")).to_have_text("Continue Dig")
    assert page.is_visible("#saves") and player.state() == {"screen": "loading"}


def test_the_second_tap_of_a_double_tap_presses_nothing_on_the_sheet(visit):
    player = visit(**SHORT_PHONE)
    player.send("Animation.setPlaybackRate", playbackRate=0)  # so that no machine is too slow
    x, y = player.centre("[data-shelf=more]")
    for _ in range(2):
        player.page.touchscreen.tap(x, y - 10)
        player.next_frame()
    assert player.page.get_attribute("body", "data-view") == "more"


def test_on_a_small_laptop_every_sheet_has_its_keys_and_play_in_view(visit):
    page = (player := visit(viewport={"width": 1366, "height": 625})).page
    for mode in page.locator(".tile[value]").evaluate_all("all => all.map((card) => card.value)"):
        player.choose_mode(mode)
        for part in ("#subject", "#legend", "#play"):
            expect(page.locator(part), f"{part} of {mode}").to_be_in_viewport(ratio=1)


def test_saved_games_are_told_apart_by_their_pictures_and_figures(visit):
    games = {"zen": played("zen", 4), "marathon": played("marathon", 12)}
    page = visit("", saved("zen", games["zen"]) | saved("marathon", games["marathon"])).page
    page.click("#saves")
    pictures = set()
    for mode, game in games.items():
        row = page.locator(".saves li", has_text=mode)
        expect(row).to_contain_text(f"{game.score:,} points · {game.lines} line")
        expect(row.locator(".picture svg")).to_be_visible()
        pictures.add(row.locator(".picture svg").inner_html())
    assert len(pictures) == 2


def test_the_level_is_chosen_and_the_daily_takes_its_seed_from_the_utc_date(visit):
    player = visit(timezone_id="Pacific/Auckland")
    page = player.page
    player.choose_mode("marathon")
    page.get_by_label("Starting level").focus()
    player.keys(*["ArrowRight"] * 4, "ArrowDown")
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
