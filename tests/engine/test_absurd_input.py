"""Input that only a damaged file or link would hold is read or refused cleanly."""

import math

import pytest

from tests.support.replays import written
from tests.support.scenario import play, start
from tetris import Handling, Replay, ReplayError, Rules, RulesError
from tetris.rules.json_text import parse_json

BAR = {"I": {"shape": "####"}}
RULE_FILES = {
    "over 2,000 bits": "width = 0x" + "f" * 5000,
    "nested too deeply": "width = " + "[" * 20 + "]" * 20,
    "line 2 has over 100 parts": "\nwidth" + ".a" * 3000 + " = 1",
    "no such setting": "x" * 50_000 + " = 1",
    "given twice": f"{'x' * 9000} = 1\n{'X' * 9000} = 1",
    "not valid TOML": f"[{'x' * 9000}]\n" * 2,
    "lone surrogate": 'name = "\ud800"',
    r"\\udfff = 1": '"\udfff" = 1',
}
RUNAWAYS = [
    ("lock_delay_ms", {"top_out": False, "lock_delay_ms": 9}),
    ("lock_resets", {"top_out": False, "lock_resets": 1}),
    ("row_us", {"top_out": False, "locking": "blocked", "row_us": [1000], "speed_percent": 101}),
    ("lock_delay_ms", {"width": 4, "pieces": BAR, "lock_delay_ms": 0}),
]


@pytest.mark.parametrize("message", RULE_FILES)
def test_a_refusal_is_short_and_can_be_printed(message):
    with pytest.raises(RulesError, match=message) as refusal:
        Rules.from_toml(RULE_FILES[message])
    assert len(str(refusal.value).encode()) < 1100


def test_json_may_start_with_a_byte_order_mark_but_not_nest_without_end():
    assert parse_json('\ufeff{"a": [1]}') == {"a": [1]}
    with pytest.raises(ValueError, match="nested too deeply"):
        parse_json("[" * 100_000)


def test_a_replay_cannot_carry_a_name_that_cannot_be_printed():
    with pytest.raises(ReplayError, match="lone surrogate"):
        Replay.decode(written(rules={"name": "\ud800"}))


@pytest.mark.parametrize(("key", "settings"), RUNAWAYS)
def test_rules_under_which_pieces_could_lock_without_end_are_refused(key, settings):
    with pytest.raises(RulesError, match=f"^{key} = .*without end"):
        Rules.preset("marathon").changed(**settings)


@pytest.mark.parametrize(
    "settings",
    [
        {"top_out": False, "lock_delay_ms": 10},
        {"width": 4, "pieces": BAR, "lock_delay_ms": 0, "clear_delay_ms": 10},
    ],
)
def test_the_fastest_endless_game_locks_a_piece_every_ten_milliseconds(settings):
    game = start(handling=Handling(soft_drop_factor=math.inf), **settings)
    play(game, "+soft_drop 1000ms")
    assert game.pieces in (100, 101)
