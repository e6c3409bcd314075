"""A visit opens on the scene that its address asks for, and a reload stays where it was."""

import pytest

from tests.support.staging import played, saved, settings
from tests.support.visit import Visit
from tetris import Board, Button, fumen
from tetris_web.app.shell.platform import Frame

GAME = played("marathon", 6, piece_ms=10_000)
TEXT = GAME.replay().encode()


@pytest.mark.parametrize(
    ("address", "embedded", "screen"),
    [
        ("", False, "ready"),
        ("?mode=zen", False, "paused"),
        ("", True, "ready"),
        ("?mode=zen", True, "paused"),
        ("?mode=sprint", False, "ready"),
        ("?seed=4", False, "ready"),
        ("?width=99", False, "ready"),
        (f"#replay={TEXT}", False, "watching"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_the_first_scene(address, embedded, screen):
    stored = settings(last_mode="zen") | saved("zen", played("zen", 2))
    assert Visit(address, stored, frame=Frame.FOCUSED if embedded else Frame.NONE).screen == screen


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


def test_a_reload_stays_in_this_tabs_mode_whatever_another_tab_has_played():
    here = Visit()
    here.start()
    Visit("?mode=ultra", here.storage).start()
    here.wait(100)
    here.top_out()
    assert here.reload_and_wait().selection.mode == "marathon"
