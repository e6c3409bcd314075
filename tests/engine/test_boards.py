"""Boards are read from text, and a bad one is refused with a reason."""

import pytest

from tests.support.scenario import play, start
from tetris import Board, BoardError, events


def test_text_runs_from_the_top_and_cells_from_the_bottom_left():
    board = Board.parse("T...\n#.IJ")
    assert (board.width, board.height, str(board)) == (4, 2, "T...\n#.IJ")
    assert [board.filled(x, 1) for x in range(-1, 5)] == [True, True, False, False, False, True]


@pytest.mark.parametrize(
    "text", ["\ufeffT...\r\n#.IJ\r\n", "\n  t...  \n\n\t#.ij\n", "....\nT...\n#.IJ"]
)
def test_the_way_that_text_was_typed_or_saved_does_not_matter(text):
    assert Board.parse(text) == Board.parse("T...\n#.IJ")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("....\n.?..", r"row 2, column 2 has '\?'; use '.' for empty"),
        ("....\n.....", "row 2 is 5 wide, but row 1 is 4 wide"),
        ("###", "4 to 40 wide"),
        ("#...\n" * 81, "81 rows; at most 80"),
    ],
)
def test_bad_text_is_refused(text, message):
    with pytest.raises(BoardError, match=message):
        Board.parse(text)


@pytest.mark.parametrize(
    ("board", "message"), [("#...", "4 wide.*width 10"), ("#.........\n" * 41, "room for 40")]
)
def test_a_board_must_suit_the_rules(board, message):
    with pytest.raises(BoardError, match=message):
        start("T", board)


def test_rows_above_a_clear_move_down_whole():
    game = start("I", "S.........\n#########.\n.ZZ######.\n#########.")
    happened = play(game, "cw right*4 hard_drop")
    assert str(game.board) == "S........I\n.ZZ######I"
    kinds = [events.HardDropped, events.Locked, events.RowsRemoved, events.Spawned]
    assert [type(event) for event in happened[-4:]] == kinds
    assert happened[-2].rows == (0, 2)


def test_x_and_g_are_garbage_between_slashes_and_pentominoes_otherwise():
    assert str(Board.parse("xG../X_T./")) == "##..\n#.T."
    assert str(Board.parse("XG..\nX.T.")) == "XG..\nX.T."
