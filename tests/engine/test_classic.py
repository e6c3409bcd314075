"""The classic rules play as the recorded games of the original do."""

import json

import pytest

from tests.support.scenario import DATA, drawn, locks, ms_until_lock, play, start
from tetris import events

GAMES = [json.loads(line) for line in (DATA / "classic-games.jsonl").read_text().splitlines()]
KEYS = {"L": "left", "R": "right", "U": "cw", "D": "soft_drop"}
MASKS = {
    "I": (0x0F00, 0x2222, 0x00F0, 0x4444),
    "J": (0x44C0, 0x8E00, 0x6440, 0x0E20),
    "L": (0x4460, 0x0E80, 0xC440, 0x2E00),
    "O": (0xCC00, 0xCC00, 0xCC00, 0xCC00),
    "S": (0x06C0, 0x8C40, 0x6C00, 0x4620),
    "T": (0x0E40, 0x4C40, 0x4E00, 0x4640),
    "Z": (0x0C60, 0x4C80, 0xC600, 0x2640),
}


@pytest.mark.parametrize("number", range(12))
def test_a_game_ends_as_it_did_in_the_original(number):
    original = GAMES[number]
    game = start(original["queue"], preset="classic")
    play(game, " ".join(KEYS[key] for key in original["keys"]))
    assert str(game.board).splitlines() == original["board"]
    assert (game.score, game.lines) == (original["score"], original["lines"])
    assert game.over == original["over"]


@pytest.mark.parametrize("name", MASKS)
def test_a_piece_turns_through_its_masks(name):
    game = start(name, preset="classic")
    for mask in MASKS[name] * 2:
        bits = f"{mask:016b}".replace("1", "#")
        picture = "/".join(bits[at : at + 4] for at in range(0, 16, 4))
        assert set(game.piece.cells) == drawn(picture, left=2, top=19)
        play(game, "cw")


@pytest.mark.parametrize("preset", ["classic", "rainbow"])
def test_the_old_games_have_no_kicks_and_none_of_the_modern_buttons(preset):
    game = start("I", preset=preset)
    assert play(game, "ccw half hold hard_drop") == []
    assert game.ghost is None
    assert play(game, "cw right*9 cw")[-1] == events.TurnRefused()


def test_a_piece_locks_when_gravity_is_blocked():
    game = start("O", preset="classic")
    play(game, "soft_drop_to_floor 599ms left")
    assert ms_until_lock(game) == 1


def test_a_piece_locks_when_soft_drop_is_blocked():
    game = start("O", preset="classic")
    assert not locks(play(game, "soft_drop*18"))
    assert locks(play(game, "soft_drop"))


@pytest.mark.parametrize(("lines", "score"), [(0, 10), (1, 110), (2, 210), (3, 410), (4, 810)])
def test_score(lines, score):
    game = start("I", "####.#####\n" * lines, "classic", start_level=3)
    play(game, "cw soft_drop_to_floor soft_drop")
    assert (game.lines, game.score) == (lines, score)
