"""Presses that a gamepad reports in one poll are taken in a safe order."""

from itertools import combinations

from tetris import Button
from tetris_web.binding.pad_state import ACTIONS, DIRECTIONS, NAMES, PadState

STAGES = [
    {Button.HOLD},
    {Button.ROTATE_CW, Button.ROTATE_CCW, Button.ROTATE_180},
    {Button.LEFT, Button.RIGHT},
    {Button.SOFT_DROP},
    {Button.HARD_DROP},
]
STAGE = {name: n for name in ACTIONS for n, stage in enumerate(STAGES) if ACTIONS[name] in stage}


def pressed(*names):
    return PadState().read([name in names for name in NAMES + DIRECTIONS], 0, 0)[1]


def test_a_turn_comes_before_the_drop():
    assert (pressed("up", "x"), pressed("up", "y")) == (["x", "up"], ["y", "up"])


def test_the_order_is_hold_turns_moves_soft_drop_hard_drop():
    for names in combinations(STAGE, 3):
        stages = [STAGE[name] for name in pressed(*names)]
        assert stages == sorted(stages), names


def test_a_pause_comes_last_so_that_no_move_reaches_its_menu():
    assert pressed("start", "up", "y") == ["y", "up", "start"]
