"""Held buttons repeat as the player's handling says."""

import math

import pytest

from tests.support.scenario import column, locks, play, start, state, times_of
from tetris import Button, Handling, events


def wide(**handling):
    """Return a game with an O in column 19 of 40."""
    return start("OO", width=40, handling=Handling(**handling))


def test_defaults():
    assert Handling() == Handling(das_ms=150, arr_ms=33, soft_drop_factor=20, hard_drop_guard_ms=0)


def test_taps_that_take_no_time_count_in_order():
    game = start("OO")
    play(game, "left left hard_drop right")
    assert (str(game.board), column(game)) == ("..OO......\n..OO......", 5)


@pytest.mark.parametrize(("side", "direction"), [("left", -1), ("right", 1)])
def test_a_direction_moves_on_the_press_then_after_das_then_every_arr(side, direction):
    game = wide()
    assert play(game, f"+{side}") == [events.Shifted(direction)]
    assert times_of(events.Shifted, game, 250) == [150, 183, 216, 249]
    assert play(game, f"-{side} 500ms") == []


def test_an_arr_of_zero_goes_to_the_wall():
    game = wide(das_ms=80, arr_ms=0)
    play(game, "+left")
    assert times_of(events.Shifted, game, 100) == [80] * 18


def test_the_newer_direction_wins():
    game = wide()
    play(game, "+left 100ms +right 150ms")
    assert column(game) == 19 - 1 + 2


def test_the_older_direction_takes_over_after_das():
    game = wide()
    play(game, "+left 200ms +right 50ms")
    assert play(game, "-right") == []
    assert play(game, "149ms") == []
    assert play(game, "1ms") == [events.Shifted(-1)]


def test_releasing_the_older_direction_changes_nothing():
    game = wide()
    play(game, "+left +right 100ms -left")
    assert times_of(events.Shifted, game, 90) == [50, 83]


def test_a_charged_repeat_carries_over_to_the_next_piece():
    game = wide()
    play(game, "+left 160ms hard_drop")
    assert times_of(events.Shifted, game, 60) == [23, 56]
    game = wide(arr_ms=0)
    play(game, "+left 150ms hard_drop")
    assert column(game) == 0


@pytest.mark.parametrize(("factor", "times"), [(20, [50, 100, 150]), (8, [125]), (1, [])])
def test_soft_drop_moves_on_the_press_then_falls_faster(factor, times):
    game = wide(soft_drop_factor=factor)
    assert play(game, "700ms +soft_drop") == [events.Fell(soft_drop=True)]
    assert times_of(events.Fell, game, 150) == times


def test_an_instant_soft_drop_lands_without_locking():
    game = wide(soft_drop_factor=math.inf)
    play(game, "+soft_drop")
    assert (game.piece.bottom, game.pieces, game.score) == (0, 0, 19)


def test_soft_drop_stays_held_for_the_next_piece():
    game = wide()
    play(game, "+soft_drop hard_drop")
    assert times_of(events.Fell, game, 100) == [50, 100]


def test_where_soft_drop_locks_the_next_piece_needs_a_fresh_press():
    game = start("OO", preset="classic")
    assert [lock.time_ms for lock in locks(play(game, "+soft_drop 540ms"))] == [18 * 30]
    assert times_of(events.Fell, game, 600) == [600]


def test_the_guard_ignores_hard_drop_after_a_piece_locks_by_itself():
    game = wide(hard_drop_guard_ms=100)
    play(game, "soft_drop_to_floor 500ms")
    assert play(game, "99ms hard_drop") == []
    assert len(locks(play(game, "1ms hard_drop hard_drop"))) == 2


def test_after_game_over_input_does_nothing():
    game = start()
    play(game, "+left hard_drop*40")
    ended = state(game)
    assert game.over
    assert play(game, "-left right cw hold soft_drop hard_drop 5000ms") == []
    assert state(game) == ended


@pytest.mark.parametrize("button", Button)
def test_a_button_given_as_its_number_is_that_button(button):
    by_name, by_number = start(), start()
    assert by_number.press(int(button)) == by_name.press(button)
    by_name.release(button)
    by_number.release(int(button))
    assert by_number.advance(2000) == by_name.advance(2000)


def test_what_is_not_a_button_is_refused():
    with pytest.raises(ValueError, match="'left' is not a valid Button"):
        start().press("left")


@pytest.mark.parametrize("ms", [-1, 16.7, "5"])
def test_advance_takes_only_whole_milliseconds(ms):
    with pytest.raises(ValueError, match="whole milliseconds"):
        start().advance(ms)


@pytest.mark.parametrize(
    ("key", "value"),
    [("das_ms", -1), ("arr_ms", 1.5), ("soft_drop_factor", 0), ("hard_drop_guard_ms", 10_001)],
)
def test_bad_handling_is_refused(key, value):
    with pytest.raises(ValueError, match=f"{key} = {value}: must be a whole number from"):
        Handling(**{key: value})
