"""A key is known by its letter, or else by its place."""

# ruff: noqa: RUF001 (these letters are not Latin, on purpose)

import pytest

from tetris_web.binding.letters import letter_of


@pytest.mark.parametrize(
    ("layout", "code", "typed", "letter"),
    [
        ("Russian", "KeyZ", "я", "Z"),
        ("Russian, with Shift", "KeyT", "Е", "T"),
        ("Greek", "KeyZ", "ζ", "Z"),
        ("Hebrew", "KeyS", "ד", "S"),
        ("Arabic", "KeyB", "لا", "B"),
        ("Korean", "KeyJ", "ㅓ", "J"),
        ("an input method", "KeyL", "Process", "L"),
        ("AZERTY", "KeyW", "z", "Z"),
        ("AZERTY", "KeyZ", "w", "W"),
        ("QWERTZ", "KeyY", "z", "Z"),
        ("Dvorak", "Slash", "z", "Z"),
        ("Dvorak", "KeyZ", ";", ";"),
        ("Bépo", "KeyZ", "à", "À"),
        ("Turkish", "KeyI", "ı", "I"),
    ],
)
def test_a_key_goes_by_its_letter_or_else_by_its_place(layout, code, typed, letter):
    assert letter_of(code, typed) == letter, layout
