"""Long words on narrow screens."""

from playwright.sync_api import expect

from tests.browser.pages_server import serve_like_pages
from tests.browser.player import PLAIN_PHONE, Player
from tests.staging import record, settings
from tetris_web.site.assemble import assemble
from tetris_web.site.config import SiteConfig, Sources
from tetris_web.site.markup import TITLE_LENGTHS

SIZES = [(320, 480), (320, 568), (320, 640), (390, 844), (844, 390)]
TITLE = "Wednesday Mathematics Homework Club: Woodmere Grammar School"
# The text of each button, link and list that is wider than the room it has.
CUT = """() => [...document.querySelectorAll("button, select, a, .chip")].filter((control) => {
  if (!control.checkVisibility()) return false;
  const { left, right, width } = control.getBoundingClientRect();
  const free = control.cloneNode(true);
  free.style.cssText = "position: fixed; width: min-content; min-width: 0; max-width: none";
  control.after(free);
  const needed = free.getBoundingClientRect().width;
  free.remove();
  return needed > width + 1 || left < 0 || right > innerWidth;
}).map((control) => control.textContent)"""
RETITLE = "(mark, [length, title]) => { mark.dataset.length = length; mark.textContent = title }"
SPANISH_PHONE = {**PLAIN_PHONE, "locale": "es", "viewport": {"width": 320, "height": 568}}


def test_a_title_of_any_length_stays_between_the_links_and_the_button(new_page):
    with serve_like_pages(assemble(SiteConfig(title=TITLE), Sources())) as server:
        page = new_page(also_from=server.url, **SPANISH_PHONE)
        page.goto(server.url)
        Player(page).until_screen("ready")
        assert page.get_attribute(".wordmark", "data-length") == "longest"
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            for length, most in (TITLE_LENGTHS | {"longest": len(TITLE)}).items():
                for title in (TITLE[:most], "W" * most):
                    page.eval_on_selector(".wordmark", RETITLE, [length, title])
                    links, mark, play = (
                        page.locator(part).bounding_box() for part in ("nav", ".wordmark", "#play")
                    )
                    room = links["y"] + links["height"], play["y"] - mark["height"]
                    assert room[0] <= mark["y"] <= room[1], (width, height, title)


def test_no_spanish_control_is_cut_at_320_pixels(visit):
    player = visit("?mode=custom", settings(touch="gestures"), **SPANISH_PHONE)
    page = player.page
    assert page.evaluate(CUT) == []
    page.tap("#customise")
    page.wait_for_selector("dialog select")
    assert page.evaluate(CUT) == []
    player.close_dialog()
    page.tap("#settings")
    for section in ("touch", "display"):
        page.check(f"dialog [value={section}]")
        assert page.evaluate(CUT) == []
    player.close_dialog()
    page.check("#modes [value=puzzle]")
    assert page.evaluate(CUT) == []
    page.tap("#play")
    player.until_screen("playing")
    expect(page.locator("#gesture-help [data-button=UNDO]")).to_be_visible()
    assert page.evaluate(CUT) == []

    page.tap("#pause")
    page.tap("#paused-settings")
    page.check("dialog [value=touch]")
    page.select_option("[name=touch]", "buttons")
    player.close_dialog()
    expect(page.locator("#pad-move [data-button=UNDO]")).to_be_visible()
    assert page.evaluate(CUT) == []


def test_a_large_record_fits_and_a_task_is_clear_of_the_board(visit):
    player = visit("?drill=dt", record("marathon", 12_345_678), **SPANISH_PHONE)
    page = player.page
    player.open_records()
    page.locator("dialog select").first.select_option("marathon")
    expect(page.locator(".records")).to_contain_text("12.345.678")
    assert page.evaluate(CUT) == []
    player.close_dialog()
    page.tap("#play")
    player.until_screen("playing")
    for width, height in [(568, 320), (667, 375), (844, 390)]:
        page.set_viewport_size({"width": width, "height": height})
        task, pad = (page.locator(part).bounding_box() for part in (".task", "#pad-move"))
        assert task["x"] + task["width"] <= pad["x"] + pad["width"]
        assert task["y"] + task["height"] <= pad["y"]


def test_the_name_of_a_match_is_clear_of_a_new_piece(visit):
    player = visit("?mode=versus&pace=1.5", locale="es")
    player.keys("Enter")
    player.until_screen("playing")
    # A new piece reaches one row above the well.
    overlaps = """async () => {
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
      const name = document.getElementById("mode-name").getBoundingClientRect();
      const field = document.querySelector(".field").getBoundingClientRect();
      return name.right > field.left && name.bottom > field.top + field.width / 10;
    }"""
    for width in (640, 760, 860, 1100):
        for height in (360, 450, 500, 560, 610):
            player.page.set_viewport_size({"width": width, "height": height})
            assert not player.page.evaluate(overlaps), (width, height)
