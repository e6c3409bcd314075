"""The touch buttons play a whole game, and fit at every size."""

import pytest

from tests.support.browser.player import PHONE, PLAIN_PHONE
from tests.support.staging import settings
from tetris import Button

T_FIRST = "?mode=marathon&seed=0"
CATCH_CLICK = "addEventListener('click', (e) => { e.stopPropagation(); window.clicked = 1 }, true)"


@pytest.fixture
def phone(visit):
    player = visit(T_FIRST, **PHONE)
    player.page.tap("#play")
    player.until_screen("playing")
    return player


def test_a_whole_game_by_touch(phone):
    phone.clear_lines("marathon", tap=phone.tap_button)
    phone.page.tap("#pause")
    phone.until_screen("paused")
    phone.page.tap("#resume")
    phone.until_screen("playing")
    while phone.state()["screen"] == "playing":
        phone.tap_button(Button.HARD_DROP)
    phone.page.tap("#again")
    assert phone.until_screen("playing")["pieces"] == 0


def test_every_action_has_a_button(phone):
    for button, rotation in [("ROTATE_CW", 1), ("ROTATE_180", 3), ("ROTATE_CCW", 2)]:
        phone.tap_button(Button[button])
        assert phone.game().piece.rotation == rotation
    phone.tap_button(Button.SOFT_DROP)
    phone.tap_button(Button.HOLD)
    assert (phone.game().held.name, phone.state()["score"] > 0) == ("T", True)


def test_one_thumb_slides_while_the_other_turns(phone):
    phone.hold_button(Button.LEFT, finger=1)
    phone.hold_button(Button.ROTATE_CW, finger=2)
    phone.lift(2)
    phone.until("s.piece.cells.some(([x]) => x === 0)")
    assert phone.columns() == [0, 1]

    phone.hold_button(Button.RIGHT, finger=1)  # the thumb rolls across without lifting
    phone.until("s.piece.cells.some(([x]) => x === 9)")
    phone.cancel_touches()
    phone.page.wait_for_selector(".down", state="detached")
    phone.tap_button(Button.HARD_DROP)
    phone.until(f"s.time > {phone.state()['time'] + 300}")
    assert max(phone.columns()) <= 6


def test_double_taps_pinches_and_long_presses_do_nothing_else(phone):
    phone.tap_button(Button.LEFT)
    phone.tap_button(Button.LEFT)
    x, y = phone.centre("#stage")
    for spread in range(10, 150, 20):
        phone.touch(1, x, y - spread)
        phone.touch(2, x, y + spread)
    phone.cancel_touches()
    phone.page.evaluate("addEventListener('contextmenu', (e) => { window.menu = e })")
    phone.page.click("[data-button=HOLD]", button="right")
    assert phone.page.evaluate("[visualViewport.scale, String(getSelection())]") == [1, ""]
    assert phone.page.evaluate("menu.defaultPrevented")


def test_a_tap_on_a_button_by_the_board_is_a_click_and_no_gesture(visit):
    player = visit("?board=XXXX....XX&queue=TI", settings(touch="gestures"), **PLAIN_PHONE)
    player.page.tap("#play")
    before = player.until_screen("playing")["piece"]
    player.page.evaluate(CATCH_CLICK)
    player.page.get_by_role("button", name="Edit").tap()
    player.page.wait_for_function("window.clicked")
    assert player.state()["piece"] == before


def test_rules_without_hold_show_no_button_for_it(visit):
    player = visit("?mode=classic", **PHONE)
    player.start()
    shown = player.page.eval_on_selector_all(
        "[data-button]:visible", "all => all.map((button) => button.dataset.button)"
    )
    assert shown == ["LEFT", "RIGHT", "SOFT_DROP", "ROTATE_CW"]


SIZES = [(320, 480), (480, 320), (390, 844), (844, 390), (768, 1024), (700, 600), (1920, 1080)]


def overlap(a, b):
    return all(
        a[start] + 0.5 < b[start] + b[size] and b[start] + 0.5 < a[start] + a[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


@pytest.mark.parametrize(("mode", "ratio"), [("marathon", 2.625), ("pentomino", 1)])
def test_everything_fits_at_every_size_and_the_canvas_is_crisp(visit, mode, ratio):
    player = visit(f"?mode={mode}", **PHONE | {"device_scale_factor": ratio})
    player.start()
    page = player.page
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(f"() => innerWidth === {width} && innerHeight === {height}")
        player.next_frame()
        player.next_frame()
        shown = page.locator(".pad button:not([hidden]), #corner button:not([hidden])")
        buttons = [each.bounding_box() for each in shown.all()]
        parts = [each.bounding_box() for each in page.locator(".field, .hold, .next, .stats").all()]
        boxes = buttons + parts
        for box in boxes:
            assert 0 <= box["x"] <= width - box["width"], (width, height, box)
            assert 0 <= box["y"] <= height - box["height"], (width, height, box)
            assert sum(overlap(box, other) for other in boxes) == 1, (width, height, box)
        assert min(min(box["width"], box["height"]) for box in buttons) >= 44

        pixels = page.eval_on_selector(".field", "canvas => canvas.width")
        assert page.locator(".field").bounding_box()["width"] * ratio == pytest.approx(
            pixels, abs=0.1
        )


def test_the_well_is_wide_gestures_are_offered_once_and_two_thumbs_work(visit):
    player = visit("?mode=zen&seed=3", **PLAIN_PHONE)
    page = player.page
    page.tap("#play")
    player.until_screen("playing")
    well, mute = (page.locator(each).bounding_box() for each in (".field", "#mute"))
    assert well["width"] >= 280
    page.tap("#use-gestures")
    left = player.columns()[0]
    player.touch(0, 150, 400)
    player.touch(0, 115, 400)
    player.touch(1, 250, 300)
    player.lift(1)
    player.touch(0, 50, 400)
    player.lift(0)
    player.until(f"Math.min(...s.piece.cells.map(([x]) => x)) <= {left - 2}")
    assert player.game().piece.rotation == 1
    page.tap("#pause")
    assert page.locator("#mute").bounding_box() == mute
    page.tap("#restart")
    player.until_screen("playing")
    assert page.is_hidden("#offer")
