"""[add_pieces] adds to a preset's pieces, where [pieces] takes their place."""

import pytest

from tetris import Button, Game, Replay, Rules, RulesError
from tetris.rules import presets

DOT = '[add_pieces.B]\nshape = "#"\n'


def names(rules):
    return "".join(shape.name for shape in rules.shapes)


@pytest.mark.parametrize("edition", presets.EDITIONS)
def test_a_piece_joins_any_preset_and_leaves_its_pieces_and_colours_alone(edition):
    usual = Rules.preset(edition)
    rules = Rules.from_toml(f'extends = "{edition}"\n[add_pieces.0]\nshape = "#"')
    assert (rules.shapes[:-1], rules.shapes[-1].name) == (usual.shapes, "0")
    assert set(usual.colours) < set(rules.colours)


def test_an_added_piece_is_in_the_bag_with_its_colour_and_in_the_replay():
    rules = Rules.from_toml(f'previews = 6\n{DOT}[colours]\nB = "#fff"')
    game = Game(rules, seed=5)
    first = game.piece
    game.tap(Button.HARD_DROP)
    assert {piece.name for piece in (first, game.piece, *game.previews)} == set("BIJLOSTZ")
    assert dict(rules.colours)["B"] == "#ffffff"
    assert Replay.decode(game.replay().encode()).rules == rules


def test_without_a_colour_it_takes_one_that_marathon_does_not_use():
    colours = [colour for _, colour in Rules.from_toml(DOT).colours]
    assert len(set(colours)) == len(colours) == 9


def test_pieces_still_lists_them_all():
    assert names(Rules.from_toml('[pieces.V]\nshape = "##"')) == "V"
    assert names(Rules.from_toml(f'[pieces.V]\nshape = "##"\n{DOT}')) == "VB"


def test_changed_adds_to_those_already_added_and_replaces_a_letter_whole():
    more = {"C": {"shape": "##"}, "b": {"rotations": "###"}, "T": {"shape": "#"}}
    rules = Rules.from_toml(DOT + '[add_pieces.D]\nshape = "#"').changed(add_pieces=more)
    assert names(rules) == "IJLOSTZBCD"
    assert [len(rules.shape(name).rotations[0].cells) for name in "BCDT"] == [3, 2, 1, 1]


@pytest.mark.parametrize(
    ("text", "code", "key"),
    [
        ("add_pieces = 1", "section", "add_pieces"),
        ('[add_pieces]\nB = "#"', "section", "add_pieces.b"),
        ('[add_pieces.Bomb]\nshape = "#"', "piece_name", "add_pieces.bomb"),
        ('[add_pieces.B]\nshape = "x"', "drawing_mark", "add_pieces.b.shape"),
        (DOT + 'kicks = "mine"', "choice", "add_pieces.b.kicks"),
        ('[add_piece.B]\nshape = "#"', "unknown", "add_piece"),
        ("lock_delay_ms = 0\n" + DOT, "endless_delay", "lock_delay_ms"),
    ],
)
def test_a_mistake_names_its_key(text, code, key):
    with pytest.raises(RulesError) as refusal:
        Rules.from_toml(text)
    assert (refusal.value.code, refusal.value.values["key"]) == (code, key)
