"""A gamepad without the standard mapping can be bound, and then plays."""

import pytest

from tests.support.site import SITE
from tetris import Button
from tetris_web.app.shell.rebinding import pad_label
from tetris_web.binding.numbered_pad import NumberedPad, menu_name

BOUND = {
    "axis 1 -": Button.LEFT,
    "axis 2 -": Button.HARD_DROP,
    "hat 3 up": Button.HARD_DROP,
    "hat 3 left": Button.LEFT,
    "button 1": Button.HARD_DROP,
    "button 2": Button.HOLD,
}


def presses(*readings):
    pad = NumberedPad(BOUND)
    return [pad.read([], *axes)[1] for axes in readings][1:]


def test_a_pedal_at_rest_is_not_pressed_and_an_axis_does_not_chatter():
    pad = NumberedPad()
    assert pad.read([True], -1) == ([], [])
    assert pad.read([False], 0.7) == (["axis 1 -", "button 1"], ["axis 1 +"])
    assert [pad.read([], lean) for lean in (0.5, 0.7, 0.3)] == [([], [])] * 2 + [(["axis 1 +"], [])]


@pytest.mark.parametrize(("before", "rest"), [(0, 9 / 7), (3, 23 / 7), (9, 0)])
def test_a_hat_is_four_directions(before, rest):
    values = [rest, -1, -5 / 7, rest, 1 / 7, 5 / 7, rest]
    up, right, down, left = ([f"hat {before + 1} {way}"] for way in ("up", "right", "down", "left"))
    assert presses(*([0] * before + [v] for v in values)) == [up, right, [], down, left, []]


def test_a_diagonal_never_drops_but_a_button_does_and_after_a_hold():
    assert presses((0, 0), (-0.5, -0.7), (0, 0), (0, -1)) == [[], [], ["axis 2 -"]]
    assert presses((0, 0, 9 / 7), (0, 0, 1), (0, 0, -1)) == [["hat 3 left"], []]
    pad = NumberedPad(BOUND)
    pad.read([], 0)
    assert pad.read([True, True], -1)[1] == ["button 2", "axis 1 -", "button 1"]


def test_its_bindings_work_the_menus_and_its_controls_have_labels():
    names = ("axis 1 -", "hat 3 up", "button 1", "button 9", "lb")
    assert [menu_name(name, BOUND) for name in names] == ["left", "up", "a", "", "lb"]
    labels = [pad_label(name, SITE.texts) for name in names]
    assert labels == ["Axis 1 −", "Hat 3 ↑", "Button 1", "Button 9", "LB"]
