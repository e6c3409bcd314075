"""Records shows every table at a glance, and opens on the one that was played last."""

from tests.support.staging import record
from tests.support.visit import Visit


def test_a_summary_has_the_best_its_medal_and_the_trend():
    page = Visit("", record("marathon", 120_000) | record("sprint", 1, 170_000, [1]))
    summaries = page.tables().summaries.values()
    assert [(each.name, each.best, each.medal, each.trend) for each in summaries] == [
        ("Marathon", "120,000", "silver", [0.5]),
        ("Sprint", "2:50.000", "bronze", [0.5]),
    ]


def test_a_trend_rises_as_the_games_get_better():
    page = Visit("?mode=marathon&seed=3")
    for clears_a_line in (False, True):
        page.date_ms += 1000
        page.start()
        if clears_a_line:
            page.clear_a_line()
        page.top_out()
    assert page.tables().summaries["marathon"].trend == [0, 1]


def test_it_opens_on_the_table_that_was_played_last():
    page = Visit("?mode=ultra", record("marathon", 900), date_ms=1_900_000_000_000)
    page.start()
    page.top_out()
    assert Visit("", page.storage).tables().chosen.name == "Ultra"


def test_closing_a_replay_comes_back_to_the_list_as_it_was():
    page = Visit("", record("marathon", 900) | record("ultra", 70))
    page.go("records.open")
    page.wait(100)
    (tables := page.scene).choose("ultra", "latest")
    page.wait(100)
    tables.review(tables.rows[0].record)
    page.wait(100)
    assert page.screen == "watching"
    page.scene.back()
    page.wait(100)
    assert (page.scene, tables.table, tables.view) == (tables, "ultra", "latest")


def test_with_no_games_it_says_so():
    tables = Visit().tables()
    assert (tables.chosen, tables.why_empty) == (None, "No records yet. Finish a game to set one.")


def test_a_reload_and_the_way_back_from_a_race_both_lead_to_it():
    page = Visit("", record("marathon", 900))
    page.go("records.open")
    page = page.reload_and_wait()
    page.scene.race(page.scene.rows[0].record)
    page.wait(100)
    page.scene.back()
    page.wait(100)
    assert page.scene.chosen.best == "900"
