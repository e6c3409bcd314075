"""The title shows each mode's best and medal, and says what a link has changed."""

import pytest

from tests.support.staging import record
from tests.support.staging import record as old_record
from tests.support.visit import Visit
from tetris import Button
from tetris_web.app.embed.form import EmbedForm


def test_the_title_shows_each_modes_best():
    page = Visit("", record("marathon", 900) | record("marathon", 1200) | record("zen", 7))
    page.wait(100)
    assert {mode: best.result for mode, best in page.scene.bests.items()} == {
        "marathon": "1,200",
        "zen": "7",
    }


def test_two_players_is_not_offered_with_no_keyboard():
    page = Visit("?mode=versus")
    page.platform.has_keyboard = False
    assert list(page.scene.chooser.options) == list("12345")


def test_playing_another_mode_takes_the_first_ones_options_from_the_address():
    page = Visit("?mode=zen&width=6&theme=dark")
    page.tap(Button.RIGHT)
    assert page.scene.announcement == "Sprint"
    page.start()
    assert page.query == {"mode": "sprint", "theme": "dark"}


def test_a_choice_on_the_title_overrules_the_address():
    page = Visit("?mode=versus&opponent=3")
    assert page.scene.chooser.chosen == "3"
    page.scene.choose("human")
    assert (page.query, page.scene.chooser.chosen) == ({"mode": "versus"}, "human")
    assert EmbedForm(page.app).fields("versus")["opponent"] == "human"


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


@pytest.mark.parametrize(
    ("time_ms", "medal", "standing"),
    [
        (180_001, "", "Bronze at 3:00"),
        (180_000, "bronze", "Bronze · Silver at 1:40"),
        (60_001, "silver", "Silver · Gold at 1:00"),
        (60_000, "gold", "Gold"),
    ],
)
def test_a_modes_card_has_its_medal_and_the_next_mark(time_ms, medal, standing):
    page = Visit("?mode=sprint", old_record("sprint", 1, time_ms, [1]))
    page.wait(100)
    assert (page.scene.bests["sprint"].medal, page.scene.standing) == (medal, f"Sprint: {standing}")


def test_changed_rules_have_no_medals():
    assert Visit("?mode=sprint&lines=100").scene.kind.medals[2] == 150_000
    assert Visit("?mode=marathon&level=9").scene.kind.medals
    for address in ("?mode=sprint&width=4", "?mode=ultra&level=15"):
        assert not Visit(address).scene.kind.medals
