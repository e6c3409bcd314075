"""A game prints as text."""

from tests.support.scenario import play, start


def test_a_game_prints_its_stack_piece_ghost_and_numbers():
    game = start("LTIO", "##...#", width=6, height=5, previews=1)
    play(game, "hold")
    assert str(game).splitlines() == [
        "|  t   | score 0",
        "|.ttt..| lines 0",
        "|......| level 1",
        "|..:...| next  I",
        "|.:::..| hold  L",
        "|##...#|",
        "+------+",
    ]


def test_a_finished_game_says_so_and_leaves_out_what_the_rules_lack():
    game = start("O", ".SS.\n" * 4, "rainbow", width=4, height=4)
    assert str(game).splitlines() == [
        "|.SS.| score 0",
        "|.SS.| lines 0",
        "|.SS.| level 1",
        "|.SS.| game over",
        "+----+",
    ]
