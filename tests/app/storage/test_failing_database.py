"""A database that fails is asked again. If it fails again, that is said, and nothing else is."""

import json

import pytest

from tests.support.scheduler import finish
from tests.support.site import SITE
from tests.support.storage import Storage, Tab, game, record
from tests.support.visit import Visit
from tetris_web.app.storage.store import StorageError
from tetris_web.app.ui.resuming import resume_game

UNREAD = SITE.texts("records.unread")


@pytest.fixture
def storage():
    """Store two records and two saves, the older of them only in the database."""
    tab = Tab(storage := Storage())
    for score in (5000, 9000):
        tab.add(record(score))
    tab.keep(game(2), "zen")
    tab.keep(game(3), "dig")
    tab.data.tidy()
    return storage


def test_one_dropped_connection_changes_no_answer(storage):
    whole = Tab(storage).export()
    storage.database.failures = 1
    assert Tab(storage).export() == whole
    page = Visit("?seed=3", storage)
    page.start()
    page.clear_a_line()
    storage.database.failures = 1
    assert page.top_out().note == "Number 3 in your top ten"
    storage.database.failures = 1
    finish(page.data.delete_everything())
    assert (storage.database, page.saves(), page.notices) == ({}, {}, [])


def test_nothing_is_exported_or_deleted_while_it_fails(storage):
    tab, before = Tab(storage), (dict(storage), dict(storage.database))
    line, save = tab.lines()[0], tab.saves.all()[0]
    storage.database.refusal = "unavailable"
    for work in (
        tab.export,
        lambda: finish(tab.data.delete_everything()),
        lambda: finish(tab.data.delete(save)),
        lambda: finish(tab.history.delete(line)),
        lambda: finish(tab.history.delete_table("marathon")),
    ):
        with pytest.raises(StorageError):
            work()
    assert (storage, storage.database) == before


def test_each_screen_says_that_it_could_not_read_and_then_recovers(storage):
    storage.database.refusal = "unavailable"
    page = Visit("?mode=daily", storage)
    tables = page.tables()
    tables.export(pytest.fail)
    assert tables.problem == SITE.texts("backup.not_exported")
    page.scene.open_calendar()
    assert (page.scene.problems, page.scene.standing, page.dialog.has_failed) == (UNREAD, "", True)
    tables = page.tables()
    assert (tables.problem, tables.rows, tables.why_empty) == (UNREAD, [], "")
    storage.database.refusal = ""
    tables.choose("marathon", "best")
    assert (tables.problem, len(tables.rows)) == ("", 2)


def test_a_game_is_no_new_best_just_because_the_others_are_out_of_reach(storage):
    page = Visit("?seed=3", storage)
    page.start()
    storage.database.refusal = "unavailable"
    card = page.top_out()
    assert (card.note, card.is_triumph) == (SITE.texts("result.not_ranked"), False)
    storage.database.refusal = ""
    assert Tab(storage).scores() == [9000, 5000, page.game.score]


def test_the_latest_save_opens_with_no_database_and_an_older_one_says_why_not(storage):
    storage.database.refusal = "unavailable"
    page = Visit("", storage)
    latest, older = page.data.saves.all()
    resume_game(page.app, latest, paused=True)
    assert page.game.pieces == 3
    resume_game(page.app, older)
    assert SITE.texts("saves.unavailable") in page.scene.problems


@pytest.mark.parametrize("start", ["saved:", "latest:"])
def test_an_export_that_lacks_a_game_says_so(storage, start):
    tab = Tab(storage)
    tab.export()
    assert tab.is_whole
    for key in [key for key in storage.database if key.startswith(start)]:
        storage.database[key] = "[]"
    unread = json.loads(tab.export())["unread"]
    assert (tab.is_whole, len(unread)) == (False, 1 if start == "saved:" else 2)
