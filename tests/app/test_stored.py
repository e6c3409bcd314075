import json

import pytest

from tetris import Button, Handling, Replay
from tetris_web.app.stored.settings import RANGES, Settings

from .storage import DATA, Storage, Tab, game, record

SAVE, SETTINGS = "fourfold:save:marathon", "fourfold:settings"
DAMAGED = ["", "{", "[]", "null", "[" * 100_000, '{"version":1}', '{"version":1,"replay":"v1-AA"}']


def test_a_save_resumes_in_another_tab_until_it_is_forgotten():
    storage = Storage()
    Tab(storage).saves.keep("marathon", game())
    assert str(Tab(storage).saves.find("marathon")[0].play()) == str(game())
    assert Tab(storage).saves.find("sprint") == ()
    Tab(storage).saves.forget("marathon")
    assert storage == {}


@pytest.mark.parametrize("text", DAMAGED, ids=lambda text: text[:20])
@pytest.mark.parametrize("looks_first", [True, False])
def test_damaged_data_is_set_aside(text, looks_first):
    tab = Tab(storage := Storage({SAVE: text}))
    if looks_first:
        assert tab.saves.find("marathon") == ()
    tab.saves.keep("marathon", game())
    assert [old for key, old in storage.items() if key.startswith("fourfold:damaged:")] == [text]
    assert Tab(storage).saves.find("marathon") == (game().replay(),)
    assert tab.said == ["damaged"]


def test_damage_twice_in_one_place_keeps_both():
    storage = Storage()
    for text in ("first", "second"):
        storage[SETTINGS] = text
        Tab(storage)
    assert sorted(storage.values()) == ["first", "second"]


def test_damaged_data_with_no_room_to_move_stays_put():
    storage = Storage({SAVE: "x" * 5000})
    storage.leave_room(1000)
    tab = Tab(storage)
    tab.saves.keep("marathon", game())
    assert tab.saves.find("marathon") == (game().replay(),)
    tab.saves.forget("marathon")
    assert storage == {SAVE: "x" * 5000}
    assert tab.said == ["damaged", "full"]


@pytest.mark.parametrize("text", ['{"version":2}', '{"version":1,"replay":"v2-AA"}'])
def test_newer_data_is_left_alone_even_if_it_came_after_our_own(text):
    tab = Tab(storage := Storage())
    tab.saves.keep("marathon", game(1))
    storage[SAVE] = text
    assert tab.saves.find("marathon") == ()
    tab.saves.keep("marathon", game())
    assert tab.saves.find("marathon") == (game().replay(),)
    tab.saves.forget("marathon")
    assert (storage, tab.said) == ({SAVE: text}, ["newer"])


@pytest.mark.parametrize("trouble", ["full", "forbidden"])
def test_storage_that_takes_nothing_is_mentioned_once_and_the_game_goes_on(trouble):
    storage = Storage()
    storage.room, storage.forbidden = 0, trouble == "forbidden"
    tab = Tab(storage)
    tab.preferences.change(das_ms=90)
    tab.preferences.change(arr_ms=0)
    tab.saves.keep("marathon", game())
    assert [tab.records.add("marathon", record(score)) for score in (5, 3)] == [1, 2]
    assert tab.preferences.now == Settings(das_ms=90, arr_ms=0)
    assert tab.saves.find("marathon") == (game().replay(),)
    assert (storage, tab.said) == ({}, [trouble])


def test_two_tabs_keep_each_others_data_and_other_projects_keep_theirs():
    others = {"settings": "{", "save:marathon": "theirs", "record:marathon:1": "theirs"}
    storage = Storage(others)
    one, two = Tab(storage), Tab(storage)
    for tab, score, change in ((one, 1, {"music": 5}), (two, 2, {"effects": 6})):
        tab.records.add("marathon", record(score))
        tab.preferences.change(**change)
        tab.saves.forget("marathon")
    assert one.scores() == [2, 1]
    assert Tab(storage).preferences.now == Settings(music=5, effects=6)
    assert {k: v for k, v in storage.items() if not k.startswith("fourfold:")} == others


@pytest.mark.parametrize(
    "wrong",
    [
        {"das_ms": 401},
        {"das_ms": "90"},
        {"muted": 1},
        {"theme": []},
        {"keys": {"LEFT": "KeyA"}},
        {"keys": {"LEFT": [1]}},
        {"custom": {"width": 12}},
        {"last_mode": None},
    ],
)
def test_wrong_settings_give_the_defaults(wrong):
    tab = Tab(Storage({SETTINGS: json.dumps({"version": 1, **wrong})}))
    assert (tab.preferences.now, tab.said) == (Settings(), ["damaged"])


def test_an_unknown_setting_is_kept():
    storage = Storage({SETTINGS: '{"version":1,"later":[1]}'})
    Tab(storage).preferences.change(music=0)
    assert json.loads(storage[SETTINGS]) == {"version": 1, "later": [1], "music": 0}


@pytest.mark.parametrize(("end", "numbers"), [(0, (0, 0, 1, 0)), (1, (400, 100, 0, 400))])
def test_the_engine_takes_either_end_of_the_sliders(end, numbers):
    settings = Settings(**{name: ends[end] for name, ends in RANGES.items()})
    assert settings.handling == Handling.from_numbers(numbers)


def test_a_key_does_one_action():
    bindings = Settings(keys=Settings().with_key(Button.LEFT, "KeyZ")).bindings
    assert (bindings[Button.LEFT], bindings[Button.ROTATE_CCW]) == (["ArrowLeft", "KeyZ"], [])


def full_table():
    tab = Tab(storage := Storage())
    for score in range(10, 110, 10):
        tab.records.add("marathon", record(score))
    return storage, tab


def test_only_the_top_ten_are_kept_and_a_tie_goes_to_the_older():
    storage, tab = full_table()
    assert tab.records.add("marathon", record(10, date_ms=999)) is None
    assert tab.records.add("marathon", record(100, date_ms=999)) == 2
    assert tab.scores() == [100, *range(100, 10, -10)]
    assert len(storage) == 10
    assert tab.scores("mara") == []


def test_a_record_that_cannot_be_stored_erases_no_other():
    storage, tab = full_table()
    storage.leave_room(0)
    assert tab.records.add("marathon", record(500)) == 1
    assert tab.scores() == [500, *range(100, 10, -10)]
    assert Tab(storage).scores() == list(range(100, 0, -10))


def test_a_race_is_ranked_by_time():
    tab = Tab(Storage())
    for score, time_ms in ((1, 50_001), (2, 50_000), (3, 60_000)):
        tab.records.add("sprint", record(score, race=True, time_ms=time_ms))
    assert tab.scores("sprint") == [2, 1, 3]


def test_version_1_items_open_whole():
    keys = {"settings": SETTINGS, "save": SAVE, "record": "fourfold:record:sprint:1-a"}
    texts = {key: (DATA / f"{name}-v1.json").read_text("utf-8") for name, key in keys.items()}
    tab = Tab(Storage(texts))
    settings = json.loads(texts[SETTINGS])
    del settings["version"]
    assert {name: getattr(tab.preferences.now, name) for name in settings} == settings
    saved = tab.saves.find("marathon")[0].play()
    assert (saved.seed, saved.pieces, saved.time_ms) == (7, 2, 600)
    [best] = tab.records.top("sprint")
    raced = Replay.decode(best.replay).play()
    assert best[:5] == (True, raced.score, raced.lines, raced.time_ms, 1_800_000_000_000)
    assert best.splits_ms == tuple(raced.line_times_ms)
    assert (raced.ending, tab.said) == ("goal", [])
