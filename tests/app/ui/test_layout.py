"""The panels beside the board leave the well as much room as they can."""

import pytest

from tetris import Rules
from tetris_web.app.ui.layout import Beside, fit


@pytest.mark.parametrize(
    ("size", "cell", "one_side"), [((382, 630), 28, True), ((1272, 700), 31, False)]
)
def test_on_a_phone_the_panels_share_a_side_to_leave_the_well_more(size, cell, one_side):
    layout = fit(Rules.preset("marathon"), *size, ratio=1, largest=None, beside=Beside(stats=4))
    assert (layout.cell, layout.one_side) == (cell, one_side)
