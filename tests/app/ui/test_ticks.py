"""An axis has a few round ticks, which take in every value."""

import pytest

from tetris_web.app.ui.ticks import clock_steps, decimal_steps, ticks_around


@pytest.mark.parametrize(
    ("low", "high", "ticks"),
    [(6, 9000, [0, 5000, 10_000]), (5, 5, [5, 6]), (1210, 1390, [1200, 1250, 1300, 1350, 1400])],
)
def test_scores(low, high, ticks):
    assert ticks_around(low, high, decimal_steps(), 5) == ticks


def test_times_are_round_on_a_clock():
    assert ticks_around(131_004, 194_682, clock_steps(), 5) == [120_000, 150_000, 180_000, 210_000]
    assert ticks_around(0, 7 * 3_600_000, clock_steps(), 5)[1] == 2 * 3_600_000
