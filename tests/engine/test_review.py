"""A replay gives finesse and the other stats."""

import pytest

from tests.support.scenario import play, start
from tetris import Clear, Review

TO_THE_WALL = "+left 400ms -left"
HIGH_STACK = "\n".join([".#........"] * 20)


@pytest.mark.parametrize(
    ("piece", "board", "script", "faults"),
    [
        ("T", "", "", 0),
        ("T", "", TO_THE_WALL, 0),
        ("T", "", "left*3", 2),
        ("T", "", "left right", 2),
        ("T", "", "cw*3", 2),
        ("T", "", "cw*2", 1),
        ("T", "", "left*3 soft_drop*5", 2),
        ("O", "", "cw", 1),
        ("O", "", TO_THE_WALL + " right", 0),
        ("O", "", "left*3", 1),
        ("S", "", "cw left", 1),  # the same cells as one turn the other way
        ("I", "", "left*3 hold", 0),
        ("O", "##........\n..........\n..........", "soft_drop_to_floor left*4", 0),  # a tuck
        ("T", "####......\n###...####\n####.#####", "cw*5 soft_drop_to_floor cw", 0),  # a spin
        ("O", HIGH_STACK, "left*2", 1),  # the stack is a wall to slide to
    ],
)
def test_a_fault_is_a_press_beyond_the_fewest(piece, board, script, faults):
    game = start(piece, board)
    play(game, script + " hard_drop")
    assert Review.of(game.replay()).faults == faults


def test_only_the_turns_that_the_rules_have_count():
    game = start("T", preset="classic")
    play(game, "cw*3 +soft_drop 2000ms")
    assert (game.pieces, Review.of(game.replay()).faults) == (1, 0)


def test_pace_keys_and_clears():
    game = start("IOO", "....######")
    play(game, "500ms left*3 hard_drop 100ms hard_drop 1400ms hard_drop")
    review = Review.of(game.replay())
    assert (review.pieces_per_second, review.keys_per_piece) == (1.5, 2)
    assert review.clears == [Clear(lines=1, perfect=True)]
    assert (review.lock_times_ms, review.pace(2)) == ([500, 600, 2000], [2, 1])
