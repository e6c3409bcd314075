"""Rows to dig rise again as they are cleared."""

from itertools import pairwise

import pytest

from tests.support.scenario import play, start
from tetris import Replay, Rules, bots, events
from tetris.bots.dellacherie import bot
from tetris.coach.played import played_pieces
from tetris.rules.goals import garbage_left


@pytest.mark.parametrize("rows", [18, 40, 100])
def test_every_row_must_be_dug_and_ten_at_most_are_in_view(rows):
    game, risen = start(preset="dig", seed=4, garbage_total=rows, gravity=False), 10
    assert (game.board.height, game.garbage_left) == (10, rows)
    while not game.over:
        lines, happened = game.lines, bots.play_piece(game, bot)
        risen += sum(event.rows for event in happened if isinstance(event, events.GarbageRose))
        assert game.garbage_left + game.garbage_cleared == rows
        if lines == game.lines:
            assert garbage_left(game.board) == min(10, game.garbage_left)
    assert (game.ending, game.garbage_cleared, risen) == ("goal", rows, rows)
    assert Replay.decode(game.replay().encode()).play().pieces == game.pieces


def test_no_hole_rises_straight_under_the_last():
    game = start(preset="dig", seed=1, garbage_total=100, gravity=False)
    while game.garbage_left > 10:
        bots.play_piece(game, bot)
        rows = [row for row in str(game.board).splitlines() if row.count("#") == 9]
        holes = [next(x for x, mark in enumerate(row) if mark != "#") for row in rows[-2:]]
        assert all(upper != lower for upper, lower in pairwise(holes))


def test_clearing_all_that_is_in_view_is_not_the_goal_while_more_is_to_come():
    game = start(preset="dig", garbage_rows=1, garbage_total=2, gravity=False)
    while not game.garbage_cleared:
        bots.play_piece(game, bot)
    assert (game.over, garbage_left(game.board), game.garbage_left) == (False, 0, 1)


def test_undo_takes_back_the_rows_that_rose():
    game = start(preset="dig", garbage_total=18, gravity=False, undo=True)
    while not any(isinstance(e, events.GarbageRose) for e in bots.play_piece(game, bot)):
        before = game.copy()
    game.undo()
    assert (game.board, game.garbage_left) == (before.board, before.garbage_left)


def test_only_lines_with_garbage_count_as_garbage_cleared():
    game = start("O", "IIII..JJJJ\n####..####")
    play(game, "hard_drop")
    assert (game.lines, game.garbage_cleared) == (2, 1)


def test_the_coach_sees_every_piece_of_such_a_game():
    game = bots.play(bot, Rules.preset("dig").changed(garbage_total=18), pace=2)
    assert len(played_pieces(game.replay())) == game.pieces
