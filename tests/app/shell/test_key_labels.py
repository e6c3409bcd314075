"""A key's code has a label that a player can read."""

import pytest

from tests.support.site import SITE
from tetris_web.app.shell.key_labels import key_label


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
