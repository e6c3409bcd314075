"""The skins, the ghost, the grid, the trays and the touch buttons are drawn as they should be."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.player import PLAIN_PHONE
from tests.support.staging import position, saved, settings
from tetris import Button
from tetris_web.builder.config import SKINS

SMALL_PHONE = {**PLAIN_PHONE, "viewport": {"width": 320, "height": 568}}
STACK = saved("zen", position("zen", "IJLOSTZ#..", "TI"))
# The pixels of each cell in one row of a field, counted from the floor.
READ_ROW = """([selector, y]) => {
  const canvas = document.querySelector(selector), size = canvas.width / 10;
  const pen = canvas.getContext("2d"), top = canvas.height - (y + 1) * size;
  return [...Array(10).keys()].map((x) => [...pen.getImageData(x * size, top, size, size).data]);
}"""


def cells(player, y=0, selector="#stage .field"):
    return [bytes(cell) for cell in player.page.evaluate(READ_ROW, [selector, y])]


def painted(cell):
    return sum(map(bool, cell[3::4]))


def style(player, selector, name):
    script = "(element, name) => getComputedStyle(element)[name]"
    return player.page.locator(selector).evaluate(script, name)


def test_each_skin_is_seen_as_it_is_chosen_and_is_kept(visit):
    player = visit("?mode=zen", STACK, **PLAIN_PHONE)
    player.until_screen("paused")
    player.open_settings("display")
    trials, boards = set(), {}
    for skin in SKINS:
        player.page.select_option("[name=skin]", skin)
        expect(player.page.locator(".trial .field")).to_be_in_viewport(ratio=1)
        trials.add(cells(player, selector=".trial .field")[0])
        boards[skin] = cells(player)[:8]
    assert len(trials) == len(SKINS)
    assert len({tile for tiles in boards.values() for tile in tiles}) == 8 * len(SKINS)
    player.reload()
    player.next_frame()
    assert cells(player)[:8] == boards[SKINS[-1]]


@pytest.mark.parametrize("ratio", [1, 1.25, 2.625])
def test_every_skin_s_tiles_have_hard_edges(visit, ratio):
    player = visit("?mode=zen", STACK | settings(grid="off"), device_scale_factor=ratio)
    player.until_screen("paused")
    player.open_settings("display")
    for skin in SKINS:
        player.page.select_option("[name=skin]", skin)
        alphas = cells(player)[0][3::4]
        size = round(len(alphas) ** 0.5)
        across, down = alphas[size // 2 * size :][:size], alphas[size // 2 :: size]
        assert set(across) == set(down) == {0, 255}, skin


def test_the_ghost_and_the_grid_follow_their_settings(visit):
    player = visit("?mode=zen", STACK)
    player.until_screen("paused")
    player.open_settings("display")
    grid, ghost = {}, {}
    for choice in ("lines", "dots", "off"):
        player.page.select_option("[name=grid]", choice)
        grid[choice] = painted(cells(player, y=8)[4])
    assert grid["lines"] > grid["dots"] > grid["off"] == 0
    for choice in ("outline", "filled", "off"):
        player.page.select_option("[name=ghost]", choice)
        ghost[choice] = player.field()[1][4][3]
    assert 255 > ghost["filled"] > ghost["outline"] > ghost["off"] == 0


def test_the_lesson_has_its_shadow_whatever_the_setting_and_clears_the_top_edge(visit):
    stored = settings(ghost="off", gestures_offered=True)
    player = visit("?mode=drills&drill=lesson", stored, locale="es", **SMALL_PHONE)
    player.start()
    player.next_frame()
    assert player.field()[2][4][3] > 0
    assert player.page.locator(".exercise p").bounding_box()["y"] >= 6


def test_a_tray_is_no_slab_and_nothing_shifts_as_it_fills_or_empties(visit):
    player = visit("?puzzle=hold")
    page = player.page

    def boxes():
        player.next_frame()
        script = "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"
        return page.locator("#stage :is(.hold, .next, .stats, canvas)").evaluate_all(script)

    player.start()
    before = boxes()
    assert style(player, ".hold", "backgroundColor") == "rgba(0, 0, 0, 0)"
    assert style(player, ".hold canvas", "outlineStyle") == "dashed"
    expect(page.locator("#stage .next")).to_be_visible()
    player.keys("c")
    expect(page.locator(".hold canvas")).to_have_css("outline-style", "none")
    expect(page.locator("#stage .next")).to_be_hidden()
    assert boxes() == before


def test_a_pressed_button_changes_its_colour_and_keeps_its_box(visit):
    player = visit("?mode=zen", **SMALL_PHONE)
    player.start()
    for button in (Button.LEFT, Button.ROTATE_CW, Button.HOLD, Button.HARD_DROP):
        selector = f".pad [data-button={button.name}]"
        key = player.page.locator(selector)
        box, face = key.bounding_box(), style(player, selector, "backgroundColor")
        assert min(box["width"], box["height"]) >= 44
        player.hold_button(button)
        expect(key).not_to_have_css("background-color", face)
        assert key.bounding_box() == box
        player.lift(0)
        expect(key).to_have_css("background-color", face)


def test_the_walls_and_the_backdrop_take_the_mode_s_colour(visit):
    player = visit("?mode=zen")
    player.start()
    seen = {style(player, "#game", "backgroundColor")}
    for element, name, value in (("body", "--mode", "#123456"), ("#game", "--turn", "37")):
        script = "(element, pair) => element.style.setProperty(...pair)"
        player.page.locator(element).evaluate(script, [name, value])
        seen.add(style(player, "#game", "backgroundColor"))
    walls = "(well) => getComputedStyle(well, '::before').borderLeftColor"
    assert player.page.locator(".well").evaluate(walls) == "rgb(18, 52, 86)"
    assert (len(seen), style(player, "#game", "backgroundImage")) == (3, "none")
