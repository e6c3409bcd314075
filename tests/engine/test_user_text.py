"""Names, keys and comments that someone else wrote stay text wherever they are shown."""

import pytest

from tests.support.replays import written
from tetris import Board, Replay, Rules, RulesError, fumen, svg
from tetris.drills import Drill, DrillError
from tetris.user_text import escaped, plain_text

REVERSED = "Fast\u202e wols"
DRILL = '\n[[bag]]\ngoal = "lines:1"'


@pytest.mark.parametrize(
    ("text", "plain", "spelt"),
    [
        (REVERSED, "Fast wols", r"Fast\u202e wols"),
        ("\u2067a\u2069\u200f", "a", r"\u2067a\u2069\u200f"),
        ("\x1b[2Ja\x07", "[2Ja", r"\x1b[2Ja\x07"),
        ("a\x9b2J\x7f", "a2J", r"a\x9b2J\x7f"),
        ("a\r\nb\u2028c\t", "a b c", r"a\r\nb\u2028c\t"),
        ("a\ud800\uffff", "a", r"a\ud800\uffff"),
    ],
)
def test_a_control_is_dropped_from_a_name_and_spelt_out_in_a_message(text, plain, spelt):
    assert (plain_text(text), escaped(text)) == (plain, spelt)


@pytest.mark.parametrize("name", ["👩\u200d👩\u200d👧", "שלום", "می\u200cشود", "譜\u3000面", "é"])
def test_every_script_is_text(name):
    assert plain_text(name) == escaped(name) == name


def test_a_replay_whose_name_has_an_override_opens_with_the_same_rules():
    recipe = {"extends": "marathon@1", "name": REVERSED, "description": "a\x1bb", "width": 12}
    replay = Replay.decode(written(rules=recipe))
    assert (replay.rules.name, replay.rules.description) == ("Fast wols", "ab")
    assert Replay.decode(replay.encode()).rules.recipe == recipe


def test_a_drills_name_is_plain():
    drill = Drill.from_toml(f'name = "{REVERSED}"\nabout = "a\\u001bb"{DRILL}')
    assert (drill.name, drill.about) == ("Fast wols", "ab")


@pytest.mark.parametrize("code", [r"\u001b", r"\u009b", r"\u202e", r"\r"])
@pytest.mark.parametrize(
    "file",
    [
        '"a{0}b" = 1',
        '"a{0}b" = 1\n"A{0}B" = 1',
        '["a{0}b"]\n["a{0}b"]',
        'width = "a{0}b"',
        'extends = "a{0}b"',
        '[pieces."a{0}b"]',
        '[kicks."a{0}b"]\nup = 1',
        '[kicks."a{0}b"]\n[pieces.I]\nshape = "#"\nkicks = "other"',
        'name = "A"\n[[bag]]\n"a{0}b" = 1',
        'name = "A"\n[[bag]]\ngoal = "a{0}b"',
        'name = "A"\n[[bag]]\nshapes = ["....{0}....."]',
    ],
)
def test_a_refusal_of_a_file_has_no_control_in_it(file, code):
    reader = Drill if "[[bag]]" in file else Rules
    with pytest.raises((RulesError, DrillError)) as refusal:
        reader.from_toml(file.format(code))
    assert f"{refusal.value}".isprintable()
    assert all(str(value).isprintable() for value in vars(refusal.value).get("values", {}).values())


def test_a_picture_has_no_control_in_it():
    words = REVERSED + "\x9b\x1b"
    page = fumen.Page(Board.empty(), comment=words)
    for picture in (svg.render(page), svg.render(page, words, caption=words)):
        assert picture.count("Fast wols") == 2 and picture.replace("\n", "").isprintable()
