"""Pieces come into play where and when the rules say."""

import pytest

from tests.support.scenario import column, drawn, play, start
from tetris import events

SPAWNS = {
    "I": "..../####",
    "J": "#../###",
    "L": "..#/###",
    "O": ".##/.##",
    "S": ".##/##.",
    "T": ".#./###",
    "Z": "##./.##",
}
TOWER = "...####...\n"


@pytest.mark.parametrize("name", SPAWNS)
def test_a_piece_spawns_above_the_field_and_drops_a_row_if_it_can(name):
    assert set(start(name).piece.cells) == drawn(SPAWNS[name], left=3, top=20)
    assert set(start(name, TOWER * 20).piece.cells) == drawn(SPAWNS[name], left=3, top=21)


@pytest.mark.parametrize(
    ("preset", "name", "width", "height", "left", "bottom"),
    [
        ("marathon", "T", 12, 16, 4, 15),
        ("marathon", "T", 11, 20, 3, 19),
        ("marathon", "T", 9, 20, 2, 19),
        ("marathon", "I", 4, 4, 0, 3),
        ("marathon", "O", 40, 60, 19, 59),
        ("classic", "O", 14, 10, 4, 8),
        ("classic", "I", 4, 8, 0, 6),
        ("rainbow", "I", 4, 8, 0, 7),
        ("rainbow", "O", 6, 30, 2, 28),
    ],
)
def test_spawns_on_other_fields(preset, name, width, height, left, bottom):
    game = start(name, preset=preset, width=width, height=height)
    assert (column(game), game.piece.bottom) == (left, bottom)


@pytest.mark.parametrize(("preset", "rows"), [("marathon", 21), ("classic", 19), ("rainbow", 19)])
def test_block_out(preset, rows):
    assert not start("O", TOWER * (rows - 1), preset).over
    game = start("O", TOWER * rows, preset)
    assert (game.ending, game.piece) == ("block_out", None)


def test_lock_out():
    game = start("OO", "########..\n" * 20)
    assert play(game, "left*4 hard_drop")[-1] == events.GameOver("lock_out")


@pytest.mark.parametrize(
    ("board", "settings"),
    [
        ("########..\n" * 19, {}),
        ("#.........\n" * 20, {"lock_out": False}),
    ],
    ids=["partly inside", "switched off"],
)
def test_no_lock_out(board, settings):
    game = start("OO", board, **settings)
    play(game, "left*4 hard_drop")
    assert (game.pieces, game.over) == (1, False)


def test_a_piece_that_clears_above_the_field_does_not_lock_out():
    game = start("IO", "###....###\n" + TOWER * 20)
    play(game, "hard_drop")
    assert (game.lines, game.over) == (1, False)


def test_hold_takes_the_next_piece_and_works_once_a_piece():
    game = start("TIO")
    play(game, "hold")
    assert (game.held.name, game.piece.name, game.can_hold) == ("T", "I", False)
    assert play(game, "hold") == []


def test_a_held_piece_comes_back_as_it_spawned():
    game = start("TIO")
    spawned = game.piece
    play(game, "cw left soft_drop hold hard_drop hold")
    assert (game.piece, game.held.name) == (spawned, "O")


def test_the_ghost_is_where_a_hard_drop_lands():
    game = start("T", "....#.....")
    assert set(game.ghost.cells) == drawn(".#./###", left=3, top=2)


def test_a_game_is_between_pieces_for_the_clear_delay():
    game = start("IO", "###....###", clear_delay_ms=200)
    play(game, "hard_drop 199ms")
    assert (game.between_pieces, game.piece, game.quiet_ms) == (True, None, 1)
    play(game, "1ms")
    assert (game.between_pieces, game.piece.name) == (False, "O")


def test_a_game_that_ends_in_a_clear_delay_is_no_longer_between_pieces():
    game = start("IO", "###....###", clear_delay_ms=200, goal={"time_ms": 100})
    play(game, "hard_drop 150ms")
    assert (game.ending, game.between_pieces) == ("time_up", False)
