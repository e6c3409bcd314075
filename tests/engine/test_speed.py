"""Pieces fall at the speed of their level."""

import pytest

from tests.support.scenario import play, start, times_of
from tetris import Rules, events


@pytest.mark.parametrize("level", range(1, 26))
def test_marathon_follows_its_curve_up_to_level_20(level):
    steps = min(level, 20) - 1
    seconds = (0.8 - 0.007 * steps) ** steps
    assert Rules.preset("marathon").row_us_at(10 * (level - 1)) == round(seconds * 1e6)


def test_classic_gains_5_ms_a_line_and_rainbow_is_steady():
    for lines in range(150):
        assert Rules.preset("classic").row_us_at(lines) == max(100, 600 - 5 * lines) * 1000
        assert Rules.preset("rainbow").row_us_at(lines) == 300_000


def test_the_next_piece_falls_at_the_new_speed():
    game = start("OO", "##..######\n" * 2, "classic")
    play(game, "soft_drop_to_floor soft_drop")
    assert times_of(events.Fell, game, 1200) == [590, 1180]


def test_the_fall_clock_carries_its_remainder():
    # 617.796 ms a row
    assert times_of(events.Fell, start(start_level=3), 3100) == [618, 1236, 1854, 2472, 3089]


def test_a_row_can_take_under_a_millisecond():
    assert times_of(events.Fell, start(start_level=20), 2) == [1, 1, 2, 2]


@pytest.mark.parametrize(
    ("script", "ms"), [("left cw", 400), ("soft_drop", 1000), ("hard_drop", 1000), ("hold", 1000)]
)
def test_the_fall_clock_restarts_only_at_a_spawn_or_a_soft_drop(script, ms):
    game = start("T")
    play(game, f"600ms {script}")
    assert times_of(events.Fell, game, 1000) == [ms]


def test_a_soft_drop_press_restarts_the_fall_clock_of_a_resting_piece():
    game = start("O", "#####.....")
    play(game, "soft_drop_to_floor 400ms soft_drop right")
    assert times_of(events.Fell, game, 1000) == [1000]
