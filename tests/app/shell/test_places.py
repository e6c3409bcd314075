"""A reload comes back to the same place, and an address's options stay where they were meant."""

import pytest

from tests.support.site import site_with
from tests.support.visit import Visit
from tetris import Board, Button, fumen


@pytest.mark.parametrize("address", ["", "?mode=zen", "?mode=editor", "?mode=drills"])
def test_a_reload_after_quitting_stays_on_the_title(address):
    page = Visit(address)
    page.scene.confirm()
    page.wait(100)
    page.app.home()
    assert page.reload_and_wait().reload_and_wait().screen == "ready"


def test_a_reload_stays_on_a_fumens_page():
    pages = [fumen.Page(Board.parse("#" * count + "." * (10 - count))) for count in range(1, 6)]
    page = Visit("?fumen=" + fumen.write(pages))
    page.tap(*[Button.RIGHT] * 3)
    assert page.reload().state()["page"] == 4


def test_a_reload_stays_in_the_same_part_of_the_lesson_and_in_a_drill():
    page = Visit()
    page.go("train.lesson", 2)
    assert page.reload_and_wait().scene.name == page.scene.name
    page = Visit("?drill=pco")
    page.scene.confirm()
    page.wait(1000)
    again = page.reload()
    again.wait(1000)
    assert (again.screen, again.scene.name) == ("playing", page.scene.name)


def test_a_links_seed_is_for_its_own_mode():
    page = Visit("?mode=marathon&seed=7")
    page.scene.choose_mode("ultra")
    assert (page.scene.kind.seed, page.scene.link_options) == (None, "")
    page.start()
    assert page.query == {"mode": "ultra"}


@pytest.mark.parametrize(
    ("address", "words", "left"),
    [
        ("?mode=marathon&seed=7&level=3", "seed=7", {"mode": "marathon", "level": "3"}),
        ("?Seed=7&width=6&theme=dark", "seed=7, width=6", {"theme": "dark"}),
    ],
)
def test_the_title_says_what_a_link_changes_and_has_a_way_out(address, words, left):
    page = Visit(address)
    assert page.scene.link_options == f"The link that you opened sets {words}."
    page.scene.forget_link_options()
    assert (page.scene.link_options, page.scene.kind.seed, page.query) == ("", None, left)


@pytest.mark.parametrize("modes", [["puzzle", "editor", "ultra"], ["puzzle", "drills"]])
def test_a_watched_bot_plays_a_whole_game_whatever_mode_comes_first(modes):
    site = site_with()
    site.modes = {name: site.modes[name] for name in modes}
    page = Visit("?watch=5", site=site)
    page.wait(8000)
    assert page.game.pieces > 20
    assert page.game.rules.name == ("Ultra" if "ultra" in modes else "Marathon")


def test_a_reload_stays_in_this_tabs_mode_whatever_another_tab_has_played():
    here = Visit()
    here.start()
    Visit("?mode=ultra", here.storage).start()
    here.wait(100)
    here.top_out()
    assert here.reload_and_wait().selection.mode == "marathon"
