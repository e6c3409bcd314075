"""Gestures and the settings for a phone work. The buttons are tested with the binding."""

from playwright.sync_api import expect

from tests.support.browser.player import PLAIN_PHONE
from tests.support.staging import position, saved, settings
from tetris import Button

WATCH_BUZZES = "window.buzzes = []; navigator.vibrate = (ms) => buzzes.push(ms)"


def box(player, selector):
    return player.page.locator(selector).bounding_box()


def top_of(state):
    return max(y for _, y in state["piece"]["cells"])


def test_gestures_move_turn_hold_and_drop_but_a_drag_never_drops(visit):
    stored = saved("zen", position("zen", "", "TIO"))
    player = visit("?mode=zen", stored, **PLAIN_PHONE)
    player.open_settings("touch")
    player.page.select_option("[name=touch]", "gestures")
    player.page.tap("dialog [data-back]")
    player.page.tap("#resume")
    player.until_screen("playing")
    expect(player.page.locator("#pad-move")).to_be_hidden()
    x, y = player.centre("#stage")
    cell = box(player, "#stage .field")["width"] / 10

    player.swipe(x, y, (1.2 * cell, 0, 60), (cell, 0, 60))
    assert player.columns() == [5, 6, 7]
    player.swipe(x, y, (0, 0, 50))
    assert player.columns() == [6, 7]
    player.swipe(40, y, (0, 0, 50))  # on the left, a tap turns the other way
    assert player.columns() == [5, 6, 7]

    before = player.state()
    player.swipe(x, y, (-1.2 * cell, 0, 30), (0, 5.2 * cell, 40))
    after = player.state()
    assert (after["pieces"], player.columns()) == (0, [4, 5, 6])
    assert top_of(after) <= top_of(before) - 5

    player.swipe(x, y, (0, -90, 80))
    assert player.state()["piece"]["name"] == "I"
    player.swipe(x, y, (4, 60, 40), (4, 60, 40))
    assert player.state()["board"] == "...IIII..."


def test_the_buttons_change_size_and_side_and_vibrate_until_told_not_to(visit):
    player = visit("?seed=3", script=WATCH_BUZZES, **PLAIN_PHONE)
    page = player.page
    page.tap("#play-now")
    player.tap_button(Button.LEFT)
    assert len(page.evaluate("buzzes")) == 1
    medium = box(player, "[data-button=LEFT]")["height"]
    assert box(player, "#pad-move")["x"] < box(player, "#pad-turn")["x"]

    page.tap("#pause")
    player.open_settings("touch")
    page.select_option("[name=button_size]", "small")
    assert 44 <= box(player, "[data-button=LEFT]")["height"] < medium
    page.select_option("[name=button_size]", "large")
    assert box(player, "[data-button=LEFT]")["height"] > medium
    page.tap("[name=left_handed]")
    page.tap("[name=vibration]")
    page.tap("dialog [data-back]")
    page.tap("#resume")
    player.until_screen("playing")
    assert box(player, "#pad-move")["x"] > box(player, "#pad-turn")["x"]
    player.tap_button(Button.HARD_DROP)
    assert (player.state()["pieces"], len(page.evaluate("buzzes"))) == (1, 1)


def test_turning_the_phone_keeps_the_game_in_view_and_clear_of_the_notch(visit):
    player = visit("?mode=zen&seed=3", settings(button_size="large"), **PLAIN_PHONE)
    page = player.page
    page.tap("#play")
    for pieces, (width, height) in enumerate([(844, 390), (390, 844)], 1):
        side, end = (47, 0) if width > height else (0, 47)
        page.set_viewport_size({"width": width, "height": height})
        insets = {"left": side, "right": side, "top": end, "bottom": end}
        player.send("Emulation.setSafeAreaInsetsOverride", insets=insets)
        player.next_frame()
        player.next_frame()
        for selector in ("#stage .field", "#pad-move", "#pad-turn", "#pause"):
            at = box(player, selector)
            assert side <= at["x"] <= width - side - at["width"], selector
            assert end <= at["y"] <= height - end - at["height"], selector
        player.tap_button(Button.HARD_DROP)
        assert player.state()["pieces"] == pieces


def test_the_settings_can_be_found_without_scrolling_on_a_small_screen(visit):
    page = visit(**PLAIN_PHONE).page
    for width, height in [(320, 480), (740, 340), (300, 400), (640, 520)]:
        page.set_viewport_size({"width": width, "height": height})
        for selector in ("#play-now", "#settings", "#records"):
            expect(page.locator(selector)).to_be_in_viewport(ratio=1)
