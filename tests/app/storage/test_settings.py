"""Stored settings are checked when they are read, and no tab loses another's."""

import json

import pytest

from tests.support.storage import Storage, Tab
from tetris import Button, Handling
from tetris_web.app.storage.settings import RANGES, Settings

SAVE, SETTINGS = "fourfold:save:marathon", "fourfold:settings"


@pytest.mark.parametrize(
    "wrong",
    [
        {"das_ms": 401},
        {"das_ms": "90"},
        {"muted": 1},
        {"theme": []},
        {"skin": "wood"},
        {"ghost": False},
        {"keys": {"LEFT": "KeyA"}},
        {"keys": {"LEFT": [1]}},
        {"custom": {"width": 12}},
        {"last_mode": None},
    ],
)
def test_wrong_settings_give_the_defaults(wrong):
    tab = Tab(Storage({SETTINGS: json.dumps({"version": 1, **wrong})}))
    assert (tab.preferences.now, tab.said) == (Settings(), ["damaged"])


def test_settings_from_before_there_were_skins_open_with_the_usual_board():
    tab = Tab(Storage({SETTINGS: '{"version":1,"theme":"dark"}'}))
    now = tab.preferences.now
    assert (now.theme, now.skin, now.ghost, now.grid) == ("dark", "site", "outline", "lines")
    assert tab.said == []


def test_an_unknown_setting_is_kept():
    storage = Storage({SETTINGS: '{"version":1,"later":[1]}'})
    Tab(storage).preferences.change(music=0)
    assert json.loads(storage[SETTINGS]) == {"version": 1, "later": [1], "music": 0}


@pytest.mark.parametrize(
    ("end", "numbers"), [(0, (0, 0, 1, 0, 1, 0)), (1, (400, 100, 0, 400, 1, 400))]
)
def test_the_engine_takes_either_end_of_the_sliders(end, numbers):
    settings = Settings(**{name: ends[end] for name, ends in RANGES.items()})
    assert settings.handling == Handling.from_numbers(numbers)


def test_a_key_does_one_action():
    bindings = Settings(keys=Settings().with_code("keys", "LEFT", "KeyZ")).bindings
    assert (bindings[Button.LEFT], bindings[Button.ROTATE_CCW]) == (["ArrowLeft", "KeyZ"], [])


def test_keys_that_are_bound_in_two_tabs_are_both_kept():
    here, there = Tab(storage := Storage()), Tab(storage)
    here.preferences.bind("keys", "HOLD", "KeyQ")
    there.preferences.bind("keys", "LEFT", "KeyJ")
    here.preferences.unbind("keys", "KeyX")
    bound = Tab(storage).preferences.now.bound("keys")
    assert (bound["HOLD"][-1], bound["LEFT"][-1]) == ("KeyQ", "KeyJ")
    assert bound["ROTATE_CW"] == ["ArrowUp", "KeyR"]
