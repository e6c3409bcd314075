"""The rainbow preset turns, locks, clears, scores and colours by its own rules."""

import pytest

from tests.support.scenario import column, drawn, ms_until_lock, play, start, times_of
from tetris import events

ROTATIONS = {
    "O": ["##/##"],
    "I": ["####", "#/#/#/#"],
    "S": [".##/##.", "#./##/.#"],
    "Z": ["##./.##", ".#/##/#."],
    "J": ["#../###", "##/#./#.", "###/..#", ".#/.#/##"],
    "L": ["..#/###", "#./#./##", "###/#..", "##/.#/.#"],
    "T": [".#./###", "#./##/#.", "###/.#.", ".#/##/.#"],
}


def during_a_clear():
    game = start("OO", "####..####", "rainbow")
    play(game, "soft_drop_to_floor 300ms")
    return game


@pytest.mark.parametrize("name", ROTATIONS)
def test_a_piece_turns_in_the_top_left_of_its_box(name):
    game = start(name, preset="rainbow")
    for picture in ROTATIONS[name] * 2:
        assert set(game.piece.cells) == drawn(picture, left=4, top=19)
        play(game, "cw")


def test_moves_do_not_restart_the_lock_timer():
    game = start("O", preset="rainbow")
    play(game, "soft_drop_to_floor 200ms left cw soft_drop")
    assert ms_until_lock(game) == 100


def test_falling_restarts_the_lock_timer():
    game = start("O", "#####.....", "rainbow")
    play(game, "soft_drop_to_floor 200ms right soft_drop")
    assert ms_until_lock(game) == 300


def test_full_rows_stay_for_the_clear_delay():
    game = during_a_clear()
    assert (str(game.board), game.piece) == ("....OO....\n####OO####", None)
    assert times_of(events.RowsRemoved, game, 500) == [500]
    assert (str(game.board), game.piece.name) == ("....OO....", "O")


def test_the_clear_delay_takes_no_moves():
    game = during_a_clear()
    assert play(game, "left cw soft_drop 499ms") == []
    play(game, "1ms")
    assert set(game.piece.cells) == drawn("##/##", left=4, top=19)


def test_the_clear_delay_still_notes_what_is_held():
    game = during_a_clear()
    play(game, "+left +right -right 800ms")
    assert column(game) == 0


def test_each_square_removed_scores_one():
    assert during_a_clear().score == 10
    game = start("O", "#####..#####\n" * 2, "rainbow", width=12)
    play(game, "soft_drop_to_floor 300ms")
    assert game.score == 24


def test_colours_come_from_the_palette_whatever_the_piece():
    game = start("O" * 9, preset="rainbow", palette=["#111111", "#222222"])
    play(game, "soft_drop_to_floor 300ms " * 8)
    assert {row[4].colour for row in game.board.rows} == {"#111111", "#222222"}
