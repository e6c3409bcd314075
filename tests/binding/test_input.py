import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.site import SITE
from tetris import Button
from tetris_web.app.shell.key_labels import key_label
from tetris_web.binding.gesture import Gesture
from tetris_web.binding.pad_state import ACTIONS, DIRECTIONS, NAMES, PadState


def traced(path, cell=30):
    """Each point is (x, y, ms) from where the finger went down; it lifts at the last."""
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


PLACES = st.integers(-200, 200)


@given(st.lists(st.tuples(PLACES, PLACES, st.integers(0, 400)), min_size=1, max_size=6))
def test_a_drag_never_ends_in_a_drop_a_turn_or_a_hold(points):
    moves = traced(sorted(points, key=lambda point: point[2]))
    assert len(moves) == 1 or set(moves) <= {Button.LEFT, Button.RIGHT, Button.SOFT_DROP}


def buttons(names=""):
    return [name in names.split() for name in NAMES + DIRECTIONS]


def test_the_standard_mapping_presses_once_and_releases():
    pad, up = PadState(), [number == 12 for number in range(17)]
    assert [pad.read(up, 0, 0), pad.read(up, 0, 0)] == [([], ["up"]), ([], [])]
    assert pad.read(buttons("a"), 0, 0) == (["up"], ["a"])
    assert ACTIONS["up"] is Button.HARD_DROP


def test_rolling_through_a_diagonal_does_not_drop():
    pad, stick = PadState(), PadState()
    rolled = [pad.read(buttons(names), 0, 0)[1] for names in ("left", "left up", "up", "", "up")]
    assert rolled == [["left"], [], [], [], ["up"]]
    leant = [stick.read(buttons(), x, y)[1] for x, y in ((0.5, -0.8), (0, -1), (0, 0), (0.1, -1))]
    assert leant == [[], [], [], ["up"]]


def test_a_stick_at_the_edge_does_not_chatter():
    pad = PadState()
    changes = [pad.read(buttons(), x, 0) for x in (0.55, 0.65, 0.55, 0.65, 0.3)]
    assert changes == [([], []), ([], ["right"]), ([], []), ([], []), (["right"], [])]


@pytest.mark.parametrize(
    ("code", "typed", "label"),
    [
        ("KeyZ", "", "Z"),
        ("KeyZ", "w", "W"),
        ("Semicolon", "ö", "Ö"),
        ("Minus", "ß", "ß"),
        ("Backslash", "µ", "µ"),
        ("Numpad4", "", "Num 4"),
        ("ShiftLeft", "", "Left Shift"),
        ("ArrowLeft", "", "←"),
    ],
)
def test_key_labels(code, typed, label):
    assert key_label(code, {code: typed}, SITE.texts) == label
