"""A resting piece locks when its rules say so."""

import pytest

from tests.support.scenario import locks, ms_until_lock, play, start
from tetris import events

LEDGE = "#####....."
SHAFT = "####..####\n" * 10
KICK_OUT_OF_SHAFT = "cw soft_drop*10 cw"


def landed(name="O", board="", **settings):
    game = start(name, board, **settings)
    play(game, "soft_drop_to_floor")
    return game


def moves_until_lock(game, moves="right left"):
    return next(n for n, move in enumerate(moves.split() * 50, 1) if locks(play(game, move)))


def test_a_piece_locks_after_resting_500_ms():
    assert ms_until_lock(landed()) == 500
    assert ms_until_lock(start("O")) == 19 * 1000 + 500


def test_the_timer_runs_only_while_the_piece_rests():
    game = landed("O", LEDGE, locking="timer")
    play(game, "300ms right 600ms left")
    assert ms_until_lock(game) == 200


@pytest.mark.parametrize("move", ["left", "right", "cw", "ccw", "half"])
def test_a_move_restarts_the_timer(move):
    game = landed("T")
    play(game, f"499ms {move}")
    assert ms_until_lock(game) == 500


def test_a_move_that_fails_restarts_nothing():
    game = start("I", "####.#####\n" * 9)
    play(game, "ccw soft_drop_to_floor 499ms left*20 cw*20 soft_drop")
    assert ms_until_lock(game) == 1


@pytest.mark.parametrize("moves", ["left right", "cw"])
def test_the_fifteenth_move_locks_at_once(moves):
    assert moves_until_lock(landed(), moves) == 15


def test_moves_before_the_first_rest_are_free():
    game = start("O")
    play(game, "cw*20 left right soft_drop_to_floor")
    assert moves_until_lock(game) == 15


def test_moves_in_the_air_after_a_rest_are_not_free():
    game = landed("O", LEDGE)
    play(game, "right cw*4 left")
    assert moves_until_lock(game, "cw") == 15 - 6


def test_an_upward_kick_uses_a_reset_even_before_a_rest():
    game = start("T", SHAFT)
    assert play(game, KICK_OUT_OF_SHAFT)[-1] == events.Turned((0, 2))
    play(game, "soft_drop_to_floor")
    assert moves_until_lock(game) == 14


def test_a_held_slide_uses_one_reset():
    game = landed()
    play(game, "+left 400ms -left")
    assert moves_until_lock(game) == 14


def test_each_step_of_a_held_slide_restarts_the_timer():
    game = landed()
    play(game, "+left")
    assert ms_until_lock(game) == 150 + 33 + 33 + 500


@pytest.mark.parametrize(("resets", "ms"), [(1, 1000), (2, 1500)])
def test_with_no_resets_left_a_piece_locks_the_moment_it_rests(resets, ms):
    game = start("T", SHAFT, lock_resets=resets)
    play(game, KICK_OUT_OF_SHAFT)
    assert ms_until_lock(game) == ms


@pytest.mark.parametrize(
    ("resets", "event"), [(2, events.TurnRefused()), (3, events.Turned((0, 2)))]
)
def test_with_no_resets_left_upward_kicks_are_not_tried(resets, event):
    game = start("T", SHAFT, lock_resets=resets)
    play(game, KICK_OUT_OF_SHAFT + " soft_drop_to_floor ccw soft_drop")
    assert play(game, "cw") == [event]


def test_a_new_lowest_row_gives_back_every_reset_and_counts_as_never_having_rested():
    game = landed("O", f"{LEDGE}\n" * 3)
    play(game, "cw*14 right soft_drop cw*20 soft_drop_to_floor")
    assert moves_until_lock(game) == 15


def test_rules_with_no_resets_still_have_the_delay():
    game = landed(lock_resets=0)
    play(game, "200ms left")
    assert ms_until_lock(game) == 300


@pytest.mark.parametrize("settings", [{}, {"preset": "rainbow"}, {"lock_resets": 0}])
def test_tapping_soft_drop_on_a_ledge_cannot_keep_a_piece_in_the_air(settings):
    game = landed("O", LEDGE, **settings)
    assert locks(play(game, "right 100ms left soft_drop " * 30))
