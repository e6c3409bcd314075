"""What users have stored must mean the same in every later release. Only add to this file."""

import hashlib
import json

import pytest

from tetris import Game, Replay, Rules, presets

from .scenario import DATA, PRESETS, drawn, play

REPLAYS = json.loads((DATA / "replays-v1.json").read_text())
EDITIONS = {
    "marathon@1": "ce2d7860d393a422",
    "sprint@1": "528c2a4e934824d1",
    "ultra@1": "edfb7296593c4056",
    "dig@1": "be8086bb56e8bdfb",
    "zen@1": "dafac510685febae",
    "daily@1": "d89d7bbab9644cee",
    "classic@1": "c29359addea95716",
    "rainbow@1": "015f05f5a72d2581",
    "pentomino@1": "3f7713f74be46cb6",
    "tromino@1": "53b78b6960f23739",
}


def test_every_edition_is_frozen_here():
    newest = presets.NEWEST.items()
    assert set(EDITIONS) == {f"{name}@{n}" for name, last in newest for n in range(1, last + 1)}


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_released_edition_never_changes(edition):
    settings = json.dumps(presets.settings(edition), sort_keys=True)
    digest = hashlib.sha256(settings.encode()).hexdigest()[:16]
    assert digest == EDITIONS[edition], "leave this edition as it was, and add the next one"


@pytest.mark.parametrize("preset", PRESETS)
def test_a_format_1_replay_ends_as_it_always_did(preset):
    sample = REPLAYS[preset]
    game = Replay.decode(sample["replay"]).play()
    assert {key: getattr(game, key) for key in sample["ending"]} == sample["ending"]
    assert str(game.board).splitlines() == sample["board"]
    assert [tile.colour for tile in game.board.rows[0] if tile] == sample["floor_colours"]


def test_a_rule_file_of_the_first_release_means_what_it_did():
    rules = Rules.from_toml((DATA / "rules-v1.toml").read_text())
    assert (rules.name, rules.width, rules.height, rules.previews) == ("Small fry", 6, 12, 2)
    assert (rules.rotate_180, rules.row_us_at(10)) == (False, 400_000)
    assert dict(rules.colours)["V"] == "#ff8800"
    game = Game(rules, queue="IIV")
    play(game, "left hard_drop right*2 hard_drop cw")
    assert game.score == 2 * 22 + 10 + 800
    assert set(game.piece.cells) == drawn("##/#.", left=2, top=12)
