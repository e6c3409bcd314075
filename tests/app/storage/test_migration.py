"""Version 1 items move whole, even if the move is cut off or made twice at once."""

import json
from itertools import count

import pytest

from tests.released import released
from tests.support.scheduler import finish
from tests.support.site import site_with
from tests.support.staging import item, record
from tests.support.storage import Storage, Tab
from tests.support.visit import Visit

RELEASED = released("a445e49", "storage")["localStorage"]


def old(kind):
    return [json.loads(text) for key, text in RELEASED.items() if f":{kind}:" in key]


def check_all_is_there(storage):
    tab = Tab(storage)
    assert tab.saved() == sorted(save["replay"] for save in old("save"))
    lines = [line for each in finish(tab.history.tables()) for line in tab.lines(each.table)]
    found = [(line.score, line.date_ms, finish(tab.history.replay(line))) for line in lines]
    assert sorted(found) == sorted((r["score"], r["date_ms"], r["replay"]) for r in old("record"))
    assert "damaged" not in tab.said


def check_it_has_moved(storage):
    check_all_is_there(storage)
    assert [key for key in storage if ":save:" in key or ":record:" in key] == []
    assert '"replay' not in str(storage).replace('"replays":[]', "")
    assert {
        key: text for key, text in RELEASED.items() if "draft" in key
    }.items() <= storage.items()


def test_the_move_can_be_cut_off_at_any_step_and_ends_at_the_next_visit():
    for steps in count():
        tab = Tab(storage := Storage(RELEASED))
        storage.database.delay_ms = 1
        tab.data.tidy()
        tab.wait(steps)
        if steps % 3 == 0 or not tab.is_busy:  # each batch reads back many keys alike
            copy = Storage(storage)
            copy.database.update(storage.database)
            check_all_is_there(copy)
            Tab(storage).data.tidy()
            storage.database.delay_ms = 0
            Tab(storage).data.tidy()
            check_it_has_moved(storage)
        if not tab.is_busy:
            break
    assert steps > 20


@pytest.mark.parametrize("head_start", [0, 1, 7, 35])
def test_two_tabs_can_move_it_at_once(head_start):
    tabs = [Tab(storage := Storage(RELEASED)), Tab(storage)]
    storage.database.delay_ms = 1
    for tab in tabs:
        tab.data.tidy()
    tabs[0].wait(head_start)
    while any(tab.is_busy for tab in tabs):
        for tab in tabs:
            tab.wait(1)
    check_it_has_moved(storage)


@pytest.mark.parametrize("fault", ["forbidden", "full", "forgets"])
def test_nothing_is_removed_until_its_copy_has_been_read_back(fault):
    storage = Storage(RELEASED)
    if fault == "forgets":
        storage.database.update = lambda put: None
    else:
        storage.database.refusal = fault
    Tab(storage).data.tidy()
    check_all_is_there(storage)
    assert storage == RELEASED


def test_it_moves_out_of_storage_that_is_full():
    storage = Storage(RELEASED)
    storage.leave_room(0)
    Tab(storage).data.tidy()
    check_it_has_moved(storage)


def test_an_owners_old_tables_open_after_a_recolouring_and_apart_from_a_namesakes():
    def old_record(name, rules, score):
        game = Visit("?mode=office", site=site_with(office=rules)).start()
        [(_, text)] = record("zen", score).items()
        fields = json.loads(text) | {"replay": game.replay().encode()}
        return item(f"record:{name}:{score}", **fields)

    red = 'extends = "ultra"\ncolours = {t = "#f00"}'
    stored = old_record("office+1234abcd", red, 1) | old_record("office", 'extends = "ultra"', 2)
    stored |= old_record("office", 'extends = "zen"', 3)
    for rules, scores in ((red.replace("f00", "00f"), [2, 1]), ('extends = "zen"', [3])):
        page = Visit("?mode=office", stored, site=site_with(office=rules))
        assert [row.record.score for row in page.tables().rows] == scores
