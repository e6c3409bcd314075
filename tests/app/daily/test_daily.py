"""The Daily has a first attempt, a par, medals, a streak and a calendar."""

import json
from datetime import UTC, date, datetime

import pytest

from tests.support.dailies import PARS, QUICK, attempt, calendar, on_day, played_on
from tests.support.platform import PAGE
from tests.support.playing import finished, link_to, noon, play_on
from tests.support.site import site_with
from tests.support.visit import Visit
from tetris import Button, Rules
from tetris_web.app.daily import par

HOUR = 3_600_000


def streak_on(day, stored):
    return on_day(day, stored).scene.standing.partition("Par ")[2].partition(" · ")[2]


@pytest.mark.parametrize("seed", PARS)
def test_a_days_par_never_changes(seed):
    scores = list(par.scores(Rules.preset("daily@1"), int(seed)))
    assert (len(scores), scores[-1]) == (180, PARS[seed])


def test_the_title_gives_its_number_date_and_par():
    page = Visit("?mode=daily", date_ms=noon(31))
    page.wait(100)
    assert page.scene.standing == f"#396 · 31 January 2027 · Par {PARS['20270131']:,}"


def test_it_starts_at_once_though_its_par_is_not_known_yet():
    page = Visit("?mode=daily", date_ms=noon(31))
    assert "Par" not in page.scene.standing
    page.scene.confirm()
    assert (page.screen, page.scene.name) == ("countdown", "Daily #396")


def test_the_first_attempt_counts_and_a_better_retry_is_practice():
    page = on_day(5)
    attempt(page, 2000)
    first = page.game.score
    card = attempt(page, 200)
    assert page.game.score > first
    assert card.heading == "Quick #370 · Practice · Time’s up"
    assert card.margin.endswith(f"Your first attempt counts: {first}") and not card.is_triumph
    rows = page.tables().rows
    assert [(row.record.ranked, row.note) for row in rows] == [(True, ""), (False, "practice")]
    assert on_day(5, page.storage).scene.bests["quick"].result == str(first)


@pytest.mark.parametrize(
    ("piece_ms", "medal"), [(4000, ""), (1300, "bronze"), (900, "silver"), (600, "gold")]
)
def test_medals_are_set_against_the_par(piece_ms, medal):
    page = Visit("?mode=daily", date_ms=noon(31))
    card, goal = attempt(page, piece_ms), PARS["20270131"]
    assert card.note == f"{100 * page.game.score // goal}% of par"
    assert (card.award.medal, card.is_triumph) == (medal, bool(medal))
    assert page.reload_and_wait().scene.bests["daily"].medal == medal


def test_restarting_ends_the_first_attempt_but_not_after_a_false_start():
    page = on_day(5)
    page.start()
    page.tap(Button.HARD_DROP)
    page.scene.restart()
    page.wait(1200 + 3000)
    page.tap(Button.HARD_DROP)
    score = page.game.score
    page.scene.restart()
    assert page.scene.name.endswith("Practice")
    assert [line.score for line in page.records(page.scene.kind.table)] == [score]


def test_a_challenge_on_todays_pieces_is_practice_and_leaves_the_attempt():
    page = on_day(5)
    sent = finished(page.scene.kind.rules, seed=20270105)
    page = on_day(5, query=link_to(sent))
    attempt(page)
    assert "Practice" not in attempt(on_day(5, page.storage)).heading


def test_a_streak_lasts_through_the_next_day_and_ends_at_a_gap():
    stored = played_on(1, 3, 4, 5)
    assert [streak_on(day, stored) for day in (5, 6, 7)] == ["3-day streak", "3-day streak", ""]


def test_a_clock_set_back_loses_nothing():
    stored = played_on(3, 4, 5)
    assert streak_on(2, stored) == streak_on(4, stored) == "3-day streak"
    assert "Practice" in attempt(on_day(4, stored)).heading
    assert calendar(on_day(2, stored)).can_choose(date(2027, 1, 5))
    assert streak_on(5, stored) == "3-day streak"


def test_a_game_that_runs_over_midnight_belongs_to_the_day_that_it_began_on():
    page = on_day(5, played_on(4))
    page.start()
    play_on(page, 1000, pieces=2)
    page.date_ms += 13 * HOUR
    page = page.reload_and_wait()
    assert attempt(page).heading.startswith("Quick #370 · Time")
    page.date_ms += 1
    assert attempt(page).heading.startswith("Quick #370 · Practice")
    page.app.home()
    assert attempt(page).margin.endswith("3-day streak")


def test_a_past_day_is_played_from_the_calendar_for_a_medal_and_mends_no_streak():
    page = on_day(5, played_on(3, 5))
    days = calendar(page)
    assert not days.can_choose(date(2027, 1, 6)) and not days.next_to_month(1)
    assert days.next_to_month(-1) == date(2026, 12, 31)
    days.choose(date(2027, 1, 4))
    days.play()
    page.wait(1200)
    assert page.game.seed == 20270104
    play_on(page, 300)
    assert page.result().award.medal == "gold"
    assert calendar(page).day(date(2027, 1, 4)).medal == "gold"
    assert streak_on(5, page.storage) == "1-day streak"


def test_each_day_has_its_own_table():
    tables = (page := on_day(5, played_on(4, 5, 5))).tables()
    assert list(tables.days.values()) == ["5 January 2027", "4 January 2027", "Every day"]
    assert [row.record.seed for row in tables.rows] == [20270105] * 2
    tables.choose(tables.table, "best", "20270104")
    page.wait(100)
    assert [row.record.seed for row in tables.rows] == [20270104]


def test_sharing_gives_a_few_lines_and_a_link_to_the_same_day():
    page = on_day(5, played_on(4))
    page.start()
    play_on(page, 1000, pieces=7)
    page.wait(3000)
    page.result()
    page.scene.share()
    page.wait(100)
    heading, squares, facts, link = page.dialog.chosen.text.splitlines()
    assert heading == "Fourfold Quick #370 · 5 January 2027"
    score, (*_, goal) = page.game.score, par.scores(page.game.rules, 20270105)
    assert 0.75 <= score / goal < 1 and squares == "🟫🟫⬜⬛⬛⬛ 🥉"
    assert facts == f"{score} points · {100 * score // goal}% of par · 🔥 2-day streak"
    later = Visit(link.removeprefix(PAGE), site=QUICK, date_ms=noon(9))
    assert later.start().seed == 20270105


@pytest.mark.parametrize(
    ("day", "words"),
    [("2027-01-06", "no Daily for 2027-01-06"), ("2025-12-31", "no Daily"), ("5/1", "a date such")],
)
def test_a_day_that_has_no_daily_is_named_and_today_is_offered(day, words):
    page = on_day(5, query=f"&day={day}")
    assert words in page.scene.problems
    assert page.start().seed == 20270105


def test_of_two_tabs_the_one_that_finishes_first_counts():
    here = on_day(5)
    there = on_day(5, here.storage)
    there.start()
    here.start()
    play_on(here, 2000)
    there.date_ms += 1
    play_on(there, 200)
    assert "Practice" in there.result().heading and not there.scene.card.is_triumph
    assert [row.record.ranked for row in there.tables().rows] == [True, False]
    assert there.tables().rows[0].record.score == here.game.score


def test_a_links_day_is_left_behind_once_it_is_begun_or_passed_over():
    page = on_day(5, query="&day=2027-01-03")
    attempt(page)
    page.scene.restart()
    assert page.game.seed == 20270103
    page.app.home()
    assert page.scene.kind.seed == 20270105
    page = on_day(5, query="&day=2027-01-03")
    page.scene.choose_mode("quick")
    assert page.scene.kind.seed == 20270105


@pytest.mark.parametrize("address", ["?mode=daily&level=15", "?mode=race"])
def test_changed_rules_and_races_are_plain_games_of_the_days_pieces(address):
    site = site_with(race='extends = "sprint"\ndaily_seed = true')
    page = Visit(address, site=site, date_ms=noon(5))
    page.wait(100)
    assert (page.scene.standing, page.start().seed) == ("", 20270105)
    assert "#" not in page.scene.name


def test_a_second_tabs_attempt_becomes_practice_even_if_its_card_is_left_at_once():
    here = on_day(5)
    there = on_day(5, here.storage)
    there.start()
    attempt(here)
    there.date_ms += 1
    there.storage.database.delay_ms = 5
    while there.screen == "playing":
        there.tap(Button.HARD_DROP)
    there.app.home()
    there.wait(2000)
    stored = [json.loads(row) for key, row in there.storage.database.items() if "latest:" in key]
    assert [row["score"] for row in stored if row["ranked"]] == [here.game.score]


def test_a_first_attempt_says_that_it_is_not_ranked_while_the_history_is_out_of_reach():
    page = on_day(5)
    page.start()
    page.storage.database.refusal = "unavailable"
    assert page.top_out().note == QUICK.texts("result.not_ranked")


def test_the_title_works_a_missing_par_out_only_once(monkeypatch):
    page = on_day(5)
    page.start()
    play_on(page, 1000, pieces=4)
    page.scene.restart()  # which ends the attempt, with no par
    page.wait(100)
    seeds, scores = [], par.scores
    monkeypatch.setattr(par, "scores", lambda *game: seeds.append(game[1]) or scores(*game))
    page = Visit("", page.storage, site=QUICK, date_ms=noon(5), slow=6, own="quick @title")
    page.wait(5000)
    assert ("Par " in page.scene.standing, seeds) == (True, [20270105])


def test_a_daily_that_is_finished_after_midnight_is_listed_on_its_own_day():
    def at(*date):
        return int(datetime(*date, tzinfo=UTC).timestamp() * 1000)

    page = Visit("?mode=daily", date_ms=at(2027, 1, 31, 23, 59))
    page.start()
    page.date_ms = at(2027, 2, 1, 0, 1)
    page.top_out()
    assert [(row.date_ms, row.utc) for row in page.tables().rows] == [(at(2027, 1, 31), True)]


def test_the_card_says_what_par_is_and_its_main_button_shares_the_result():
    card = attempt(page := on_day(5))
    assert card.about == "Par is what a steady bot scores with these pieces. Next in 12 h 0 min."
    assert (card.next_label, card.again_label, card.has_room_to_share) == (
        "Share",
        "Practise",
        False,
    )
    page.scene.confirm()
    page.wait(100)
    assert list(page.dialog.choices) == ["daily", "challenge", "replay"]
