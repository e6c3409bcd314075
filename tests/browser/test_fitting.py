"""Long words fit, at sizes and in settings that the sweep does not have."""

from playwright.sync_api import expect

from tests.support.browser.pages_server import serve_like_pages
from tests.support.browser.player import PLAIN_PHONE, Player
from tetris import Button
from tetris_web.builder.assemble import assemble
from tetris_web.builder.config import SiteConfig, Sources
from tetris_web.builder.markup import TITLE_LENGTHS

SIZES = [(320, 480), (320, 568), (320, 640), (390, 844), (844, 390)]
TITLE = "Wednesday Mathematics Homework Club: Woodmere Grammar School"
RETITLE = "(mark, [length, title]) => { mark.dataset.length = length; mark.textContent = title }"
SPANISH_PHONE = {**PLAIN_PHONE, "locale": "es", "viewport": {"width": 320, "height": 568}}


def test_a_title_of_any_length_stays_between_the_links_and_the_button(new_page):
    with serve_like_pages(assemble(SiteConfig(title=TITLE), Sources())) as server:
        page = new_page(also_from=server.url, **SPANISH_PHONE)
        page.goto(server.url)
        Player(page).until_screen("ready")
        assert page.get_attribute("#brand .wordmark", "data-length") == "longest"
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            for length, most in (TITLE_LENGTHS | {"longest": len(TITLE)}).items():
                for title in (TITLE[:most], "W" * most):
                    page.eval_on_selector("#brand .wordmark", RETITLE, [length, title])
                    links, mark, play = (
                        page.locator(part).bounding_box()
                        for part in ("nav", "#brand .wordmark", "#play-now")
                    )
                    room = links["y"] + links["height"], play["y"] - mark["height"]
                    assert room[0] <= mark["y"] <= room[1], (width, height, title)


def test_the_words_on_a_narrow_field_stay_in_it(visit):
    player = visit("?board=..../....&queue=III", **SPANISH_PHONE)
    player.page.tap("#play")
    player.until_screen("playing")
    for _ in range(3):
        player.tap_button(Button.HARD_DROP)
    expect(player.page.locator(".streaks")).to_contain_text("Combo")
    expect(player.page.locator(".call-out.perfect")).not_to_be_empty()
    spilling = "all => all.filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.textContent)"
    assert player.page.eval_on_selector_all(".under > *", spilling) == []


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
