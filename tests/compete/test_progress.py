"""Trends, medals on the title, and the history as CSV."""

import csv
import io

import pytest

from tetris import Button

from ..app.storage import Storage, Tab, record
from ..app.visit import Visit
from ..staging import record as old_record
from .playing import finished, link_to, play_on


def history(*scores, **changes):
    tab = Tab(storage := Storage())
    for place, score in enumerate(scores):
        game = record(score, date_ms=place * 1000)
        tab.add(game._replace(line=game.line._replace(**changes)))
    return storage


def trends(page):
    tables = page.tables()
    tables.choose(tables.table, "progress")
    page.wait(1000)
    return {trend.name: trend for trend in tables.trends}


def exported(page):
    page.tables().export((texts := []).append)
    page.wait(100)
    return list(csv.DictReader(io.StringIO(texts[0].removeprefix("\ufeff"), newline="")))


def test_a_trend_has_the_best_of_all_and_the_average_of_the_last_ten():
    page = Visit(stored=history(9000, *range(1, 206)))
    trend = trends(page)["Score"]
    assert list(trend.values) == list(range(6, 206))
    assert trend.summary(page.site.texts) == "Best 9,000. Average of the last 10: 200."
    assert trend.axis == (6, 9000)


def test_speed_and_finesse_come_from_each_game():
    page = Visit("?seed=3")
    page.start()
    page.wait(4000)
    page.tap(Button.LEFT, Button.RIGHT)
    page.top_out()
    found, pieces = trends(page), page.game.pieces
    assert found["Pieces a second"].values == [pieces / 4]
    assert found["Finesse faults in 100 pieces"].values == [200 / pieces]


def test_a_game_that_was_left_at_once_has_its_finesse_counted_later():
    page = Visit("?seed=3")
    page.start()
    page.wait(4000)
    while page.screen == "playing":
        page.tap(Button.HARD_DROP)
    page.scene.restart()
    assert page.records("marathon")[0].faults is None
    assert trends(page)["Finesse faults in 100 pieces"].values == [0]


def test_fingers_have_no_finesse():
    page = Visit(stored=history(5, by_touch=True, faults=3, pieces=50))
    assert list(trends(page)) == ["Score", "Pieces a second"]


def test_one_game_has_an_axis_and_none_has_no_chart():
    assert trends(Visit(stored=history(5)))["Score"].axis == (0, 10)
    assert trends(Visit()) == {}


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
    assert Visit("?mode=sprint&lines=100").scene.setup.medals[2] == 150_000
    assert Visit("?mode=marathon&level=9").scene.setup.medals
    for address in ("?mode=sprint&width=4", "?mode=ultra&level=15"):
        assert not Visit(address).scene.setup.medals


def test_every_game_is_a_row_with_the_oldest_first():
    rows = exported(Visit(stored=history(*range(30, 0, -1))))
    assert [int(row["score"]) for row in rows] == list(range(30, 0, -1))
    assert (rows[1]["date"], rows[1]["table"]) == ("1970-01-01T00:00:01+00:00", "Marathon")


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("%3DSUM%28A1%29", "'=SUM(A1)"),
        ("%2B1", "'+1"),
        ("%2D1", "'-1"),
        ("%40a", "'@a"),
        ("a%3B%3D1", "a;'=1"),
        ("%22Jo%2C%22%20%C3%91", '"Jo," Ñ'),
    ],
)
def test_a_name_from_a_link_stays_text(name, cell):
    page = Visit(link_to(finished(), name))
    page.start()
    play_on(page, 100, pieces=1)
    page.top_out()
    assert [row["against"] for row in exported(page)] == [cell]
