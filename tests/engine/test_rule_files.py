"""Rule files are read, and each mistake in one is named."""

import pytest

from tetris import Rules, RulesError

BAD = [
    ("width = 3", ["width = 3", "from 4 to 40"]),
    ("height = 61", ["height = 61", "from 4 to 60"]),
    ('width = "12"', ['width = "12"', "whole number"]),
    ("previews = true", ["previews = true", "from 0 to 6"]),
    ("hold = 1", ["hold = 1", "true or false"]),
    ("widht = 12", ["widht = 12", "Did you mean width?", "Allowed: extends"]),
    ("randomizer = 'bag'", ["Did you mean randomiser?"]),
    ("locking = 'reset'", ['locking = "reset"', "blocked, timer, resets", "Did you mean resets?"]),
    ("extends = 'clasic'", ['extends = "clasic"', "Did you mean classic?"]),
    ("extends = 'clasic@1'", ['extends = "clasic@1"', "Did you mean classic@1?"]),
    ("extends = 'classic@99'", ["classic@99", "newer Fourfold", "classic@1"]),
    ("spawn_column = 10", ["spawn_column = 10", '"centre" or a column from 0 to 9']),
    ("row_us = []", ["row_us = []", "1 to 500"]),
    ("row_us = [1000, 5]", ["row_us", "item 2 is 5", "from 100"]),
    ("palette = ['red']", ["palette", '"red" is not a colour']),
    ("scoring = 5", ["scoring = 5", "[scoring]"]),
    ("[scoring]\ncombos = 1", ["scoring.combos = 1", "Did you mean combo?"]),
    ("[scoring]\nwidth = 12", ["scoring.width", "above the first [section]"]),
    ("[colours]\ngarbge = '#fff'", ["colours.garbge", "Did you mean garbage?"]),
    ("[kicks.srs]\n0-R = [[9, 0]]", ["kicks.srs.0-r", "from -5 to 5"]),
    ("[pieces]", ["at least one piece"]),
    ("[pieces.AB]\nshape = '#'", ["pieces.ab", "one letter"]),
    ("[pieces.A]", ["pieces.a.shape is missing"]),
    ("[pieces.A]\nshape = 'xx'", ['shape = "xx"', "'#' for a square"]),
    ("[pieces.A]\nshape = '..'", ["at least one '#'"]),
    ("[pieces.A]\nshape = '######'", ["at most 5 × 5"]),
    ('[pieces.A]\nshape = "##\\n#"', ["equally long"]),
    ("[pieces.A]\nrotations = '# # #'", ["1, 2 or 4 rotations"]),
    ("[pieces.A]\nrotations = '## #.'", ["as many in each rotation"]),
    ("[pieces.A]\nshape = '#'\nkicks = 'srz'", ['kicks = "srz"', "Did you mean srs?"]),
    ("[pieces.A]\nshape = '#'\nt_spins = true", ["t_spins = true", "only a T"]),
    ("width = 4\n[pieces.A]\nshape = '#####'", ["5 × 1", "cannot fit", "width = 4"]),
    ("extends = 'pentomino'\nwidth = 4", ["pieces.i", "cannot fit"]),
    ("hidden_rows = 1", ["hidden_rows = 1", 'spawn = "inside"']),
    ("width = 12\nWidth = 13", ["width is given twice"]),
    ("width: 12", ["not valid TOML", "line 1"]),
    ("#" * 100_001, ["limit is 100,000"]),
]


@pytest.mark.parametrize(("text", "parts"), BAD, ids=[text[:40] for text, _ in BAD])
def test_a_bad_file_is_told_what_is_wrong_and_what_is_allowed(text, parts):
    with pytest.raises(RulesError) as refusal:
        Rules.from_toml(text)
    assert [part for part in parts if part not in str(refusal.value)] == []


@pytest.mark.parametrize(
    "text",
    [
        '\ufeffextends = "classic"\r\nwidth = 12\r\n',
        'Extends = " Classic "\nWIDTH = 12',
        "  extends='classic@1'  # the first edition\n\n\twidth=12",
    ],
)
def test_the_way_that_a_file_was_typed_or_saved_does_not_matter(text):
    assert Rules.from_toml(text) == Rules.preset("classic").changed(width=12)


def test_a_file_extends_the_newest_marathon_unless_it_says_otherwise():
    assert Rules.from_toml("") == Rules.preset("marathon")
    assert Rules.from_toml("width = 12").recipe == {"extends": "marathon@1", "width": 12}


def test_rules_are_frozen():
    with pytest.raises(AttributeError):
        Rules.preset("marathon").width = 12
