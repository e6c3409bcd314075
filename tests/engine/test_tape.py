"""A game's inputs are packed and unpacked whole, at the edges of each byte."""

import pytest

from tetris import Button
from tetris.game.tape import ACTIONS, BUTTON_BITS, Input, InputAction, Tape


@pytest.mark.parametrize(
    ("number", "packed"),
    [
        (0, "00"),
        (127, "7f"),
        (128, "80 01"),
        (16_383, "ff 7f"),
        (16_384, "80 80 01"),
        (2**35 - 1, "ff ff ff ff 7f"),
    ],
)
def test_a_time_or_an_amount_takes_a_byte_for_each_seven_bits(number, packed):
    tape = Tape()
    tape.record(number, InputAction.CHARGE, Button.RIGHT, number)
    assert tape.numbers == bytes.fromhex(packed) * 2
    assert list(tape) == [Input(number, InputAction.CHARGE, Button.RIGHT, (number,))]


@pytest.mark.parametrize(
    ("action", "numbers", "fault"),
    [
        (InputAction.PRESS, "80 80 80 80 80 01", "too large"),
        (InputAction.PRESS, "80", "has no time"),
        (InputAction.RECEIVE, "00", "cut short"),
        (len(ACTIONS), "00", "unknown"),
    ],
)
def test_bytes_that_no_game_wrote_are_refused(action, numbers, fault):
    with pytest.raises(ValueError, match=fault):
        list(Tape(bytearray([action << BUTTON_BITS]), bytearray.fromhex(numbers)))
