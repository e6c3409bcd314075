"""Undo takes back a piece, and never an attack."""

from tests.support.scenario import play, start, state
from tetris import Replay
from tetris.game.tape import InputAction

QUAD_WELL = "#########.\n" * 4 + "#.########"


def replayed(game):
    return Replay.decode(game.replay().encode()).play()


def test_garbage_that_rose_waits_again_and_rises_with_the_same_hole():
    game = start(preset="zen")
    game.receive(3)
    play(game, "hard_drop")
    risen = game.board
    game.undo()
    assert (game.board.height, game.waiting) == (0, (3,))
    assert (state(replayed(game)), replayed(game).waiting) == (state(game), (3,))
    play(game, "hard_drop")
    assert game.board == risen


def test_garbage_that_was_cancelled_waits_again_ahead_of_what_came_later():
    game = start("I", QUAD_WELL, "zen")
    game.receive(5)
    play(game, "cw right*4 hard_drop")
    game.receive(2)
    assert game.waiting == (1, 2)
    game.undo()
    assert (game.waiting, game.attack) == ((5, 2), 0)


def test_going_back_several_pieces_keeps_each_attack_once_and_in_order():
    game = start(preset="zen")
    for rows in (1, 2, 3):
        game.receive(rows)
        play(game, "hard_drop")
    game.receive(4)
    seen = [game.undo() and game.waiting for _ in range(3)]
    assert seen == [(3, 4), (2, 3, 4), (1, 2, 3, 4)]
    assert replayed(game).waiting == game.waiting


def test_an_undo_that_touches_no_garbage_is_written_as_the_first_release_reads_it():
    game = start(preset="zen")
    play(game, "hard_drop")
    game.receive(3)
    game.undo()
    assert (game.replay().inputs[-1].action, game.waiting) == (InputAction.UNDO, (3,))
