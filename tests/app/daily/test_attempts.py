"""A Daily's first attempt counts once, by every way into it and out of it."""

from datetime import date

import pytest

from tests.support.dailies import attempt, calendar, on_day, played_on
from tests.support.playing import finished, link_to, noon, play_on
from tests.support.scheduler import finish
from tetris import Button
from tetris_web.app.ui.resuming import resume_game


def put_aside(pieces=5):
    page = on_day(5)
    page.start()
    play_on(page, 1000, pieces)
    game = page.game
    page.app.home()
    return page, game


def from_the_calendar(page):
    calendar(page).play()


@pytest.mark.parametrize("way", [lambda page: page.app.play_selected(), from_the_calendar])
def test_until_it_ends_every_way_to_that_day_resumes_it(way):
    page, game = put_aside()
    assert (page.scene.resumes, page.scene.other_game) == (True, "")
    way(page)
    page.wait(1200)
    assert (page.game.pieces, len(page.data.saves.all())) == (game.pieces, 1)
    play_on(page, 1000)
    assert "Practice" not in page.result().heading


def delete(page):
    finish(page.data.delete(page.scene.saved))


def restart(page):
    page.scene.confirm()
    page.scene.restart()
    page.app.home()


@pytest.mark.parametrize("way", [delete, restart])
@pytest.mark.parametrize("chosen", ["quick", "zen"])
def test_giving_it_up_counts_it_with_its_medal(way, chosen):
    page, game = put_aside(7)
    way(page)
    page.scene.choose_mode(chosen)
    page.wait(500)
    assert page.scene.bests["quick"][:2] == (str(game.score), "bronze")
    page.scene.choose_mode("quick")
    assert "Practice" in attempt(page).heading


def test_records_finds_the_medal_of_one_that_was_given_up():
    page, _ = put_aside(7)
    page.scene.confirm()
    page.scene.restart()
    tables = page.tables()
    page.wait(200)
    assert [row.medal for row in tables.rows] == ["bronze"]


def test_it_counts_with_a_score_of_nothing():
    page = on_day(5)
    page.start()
    page.wait(3000)
    page.scene.restart()
    assert page.scene.name.endswith("Practice")
    assert [(row.result, row.note) for row in page.tables().rows] == [("0", "")]


def test_a_false_start_that_was_put_aside_is_no_second_first_attempt():
    page, _ = put_aside(1)
    [false_start] = page.data.saves.all()
    page.scene.start(resume=False)
    page.wait(1200)
    play_on(page, 1000, pieces=4)
    resume_game(page.app, false_start)
    assert page.scene.name.endswith("Practice")


def test_each_attempt_that_counted_keeps_its_replay():
    page = on_day(5, played_on(*[day for day in range(1, 21) for _ in range(3)]))
    lines = finish(page.data.history.records(page.scene.kind.table, "latest", 100))
    assert [line.has_replay for line in lines if line.ranked] == [True] * 20
    assert not all(line.has_replay for line in lines)


def test_a_race_on_the_day_itself_was_not_played_later():
    sent = finished(on_day(5).scene.kind.rules, seed=20270105)
    for day, note in ((5, "practice"), (6, "played later, practice")):
        attempt(page := on_day(day, query=link_to(sent, "")))
        assert [row.note for row in page.tables().rows] == [note]


def test_an_old_days_share_has_that_days_streak():
    page = on_day(9, played_on(3, 4, 7, 8, 9))
    days = calendar(page)
    days.choose(date(2027, 1, 4))
    days.share()
    assert page.dialog.chosen.words.endswith("2-day streak")


def test_it_can_be_played_while_the_history_is_out_of_reach_and_the_earlier_one_stands():
    page = on_day(5, played_on(5))
    page.date_ms += 10
    page.storage.database.refusal = "unavailable"
    page.start()
    page.tap(Button.HARD_DROP)
    page.wait(10_000)
    assert page.notices[0] == page.site.texts("records.unread")
    page.storage.database.refusal = ""
    assert [(row.record.date_ms, row.note) for row in page.tables().rows] == [
        (noon(5), ""),
        (noon(5) + 10, "practice"),
    ]


def test_the_list_of_saved_games_names_a_dailys_day():
    page, _ = put_aside()
    page.go("home.saves")
    [save] = page.dialog.saves
    assert page.dialog.facts(save)[1:] == [page.site.texts.day(page.selection.today)]
