"""A standard gamepad's buttons and sticks become presses, with no chatter or stray drop."""

from tetris import Button
from tetris_web.binding.pad_state import ACTIONS, DIRECTIONS, NAMES, PadState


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
