"""A finger's path becomes moves, turns, holds and drops."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tetris import Button
from tetris_web.binding.gesture import Gesture

PLACES = st.integers(-200, 200)


def traced(path, cell=30):
    """Return a path's moves. Each point is (x, y, ms) from the start; the last is the lift."""
    gesture = Gesture(0, 0, 0, cell)
    return [move for point in path[:-1] for move in gesture.move(*point)] + gesture.end(*path[-1])


@pytest.mark.parametrize(
    ("path", "moves"),
    [
        ([(3, 2, 80)], [Button.ROTATE_CW]),
        ([(3, 2, 900)], []),
        ([(20, 0, 50), (0, 0, 100)], []),
        ([(35, 0, 50), (65, 4, 100), (25, 4, 200)], [Button.RIGHT, Button.RIGHT, Button.LEFT]),
        ([(10, 50, 40), (35, 140, 90)], [Button.HARD_DROP]),
        ([(1, 2, 380), (2, 25, 420), (4, 130, 470)], [Button.HARD_DROP]),
        ([(0, 25, 420), (0, 45, 520), (0, 70, 620)], [Button.SOFT_DROP] * 2),
        ([(0, 70, 600)], [Button.SOFT_DROP] * 2),
        ([(0, 20, 200), (0, 65, 600)], [Button.SOFT_DROP] * 2),
        ([(5, -30, 40), (10, -70, 90)], [Button.HOLD]),
        ([(-35, 0, 40), (-35, 95, 90)], [Button.LEFT] + [Button.SOFT_DROP] * 3),
    ],
)
def test_gestures(path, moves):
    assert traced(path) == moves


@pytest.mark.parametrize("down", [45, -45])
def test_a_diagonal_within_one_large_cell_neither_drops_nor_holds(down):
    assert traced([(48, down, 80)], cell=50) == []


@given(st.lists(st.tuples(PLACES, PLACES, st.integers(0, 400)), min_size=1, max_size=6))
def test_a_drag_never_ends_in_a_drop_a_turn_or_a_hold(points):
    moves = traced(sorted(points, key=lambda point: point[2]))
    assert len(moves) == 1 or set(moves) <= {Button.LEFT, Button.RIGHT, Button.SOFT_DROP}
