"""Finished games are ranked, keep their replays while they matter, and can be deleted."""

import pytest

from tests.support.scheduler import finish
from tests.support.storage import REPLAY, Storage, Tab, game, record
from tetris_web.app.storage.history import PLACES, RECENT


@pytest.fixture(params=["", "forbidden", "full"], ids=lambda refusal: refusal or "database")
def storage(request):
    """Give storage with a database and without, since all of this holds in both."""
    storage = Storage()
    storage.database.refusal = request.param
    return storage


def full_table(storage):
    tab = Tab(storage)
    for score in range(10, 110, 10):
        tab.add(record(score))
    return tab


def test_a_place_is_in_the_top_ten_and_a_tie_goes_to_the_older(storage):
    tab = full_table(storage)
    assert tab.add(record(10, date_ms=999)) == (None, True)
    assert tab.add(record(100, date_ms=998)) == (2, True)
    assert Tab(storage).scores() == [100, *range(100, 0, -10), 10]
    assert [line.date_ms for line in tab.lines(order="latest")[:3]] == [999, 998, 100]
    assert tab.scores("mara") == []
    assert tab.said == (["no_database"] if storage.database.refusal else [])


def test_a_race_is_ranked_by_time(storage):
    tab = Tab(storage)
    for score, time_ms in ((1, 50_001), (2, 50_000), (3, 600_000)):
        tab.add(record(score, "sprint", race=True, time_ms=time_ms))
    assert tab.scores("sprint") == [2, 1, 3]


def test_every_game_leaves_a_line_and_the_best_and_the_latest_keep_their_replays(storage):
    tab, scores = Tab(storage), [(number * 37) % 61 for number in range(60)]
    for date_ms, score in enumerate(scores):
        tab.add(record(score, date_ms=date_ms))
    later = Tab(storage)
    assert later.scores() == sorted(scores, reverse=True)
    with_replays = {line.score for line in later.lines() if finish(later.history.replay(line))}
    assert with_replays == {*sorted(scores)[-PLACES:], *scores[-RECENT:]}
    assert str([storage, storage.database]).count(REPLAY) == len(with_replays)


def test_a_game_a_table_and_everything_can_be_deleted(storage):
    tab = full_table(storage)
    tab.preferences.change(music=5)
    tab.keep(game())
    tab.data.tidy()
    for table in ("zen", "zen+1"):
        tab.add(record(1, table))
    finish(tab.history.delete(tab.lines()[0]))
    finish(tab.history.delete_table("zen"))
    assert [len(Tab(storage).lines(table)) for table in ("marathon", "zen", "zen+1")] == [9, 0, 1]
    finish(tab.history.delete(tab.lines("zen+1")[0]))
    assert [each.table for each in finish(tab.history.tables())] == ["marathon"]
    finish(tab.data.delete_everything())
    assert (list(storage), storage.database) == (["fourfold:settings"], {})


def test_a_record_is_kept_in_the_database_when_local_storage_is_full():
    tab = full_table(storage := Storage())
    storage.leave_room(0)
    assert tab.add(record(500)) == (1, True)
    assert Tab(storage).scores()[0] == 500


def test_a_record_that_cannot_be_stored_says_so_and_erases_nothing():
    tab = full_table(storage := Storage())
    before, storage.room, storage.database.refusal = dict(storage.database), 0, "full"
    assert tab.add(record(500)) == (1, False)
    assert (tab.scores()[0], Tab(storage).scores()[0], storage.database) == (500, 100, before)


def test_a_list_reads_no_more_lines_than_it_shows():
    tab = Tab(storage := Storage())
    finish(tab.history.put([record(score) for score in range(500)]))
    assert len(finish(tab.history.records("marathon", "best", 10))) == 10
    assert (storage.database.rows_read, storage) == (10, {})
