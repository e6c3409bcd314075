"""The checks that benchmarks/soak.py and monkey.py make, as far as they need no browser."""

import tracemalloc

from benchmarks.promises import PLACES, held_buttons, lost_records
from tests.staging import record, tap
from tetris import Button, Game, Rules
from tetris.game.tape import Action


def test_the_monkey_can_tell_a_stuck_key():
    game = Game(Rules.preset("zen"))
    tap(game, Button.RIGHT, Button.HARD_DROP)
    game.charge(Button.LEFT, 10)
    game.press(Button.SOFT_DROP)
    assert held_buttons(game.replay().encode()) == {Button.LEFT, Button.SOFT_DROP}


def test_a_soft_drop_that_the_rules_let_go_of_is_not_stuck():
    game = Game(Rules.preset("classic"))
    game.press(Button.SOFT_DROP)
    while not game.pieces:
        game.advance(50)
    game.release(Button.SOFT_DROP)
    assert game.replay().inputs[-1].action is Action.PRESS
    assert held_buttons(game.replay().encode()) == set()


def test_the_monkey_can_tell_a_lost_record_from_one_pushed_out():
    def table(mode, scores):
        return {key: text for score in scores for key, text in record(mode, score).items()}

    before = table("zen", [5])
    assert lost_records(before, table("zen", range(6, 6 + PLACES))) == []
    assert lost_records(before, table("zen", [4, *range(7, 6 + PLACES)])) == list(before)
    assert lost_records(before, table("ultra", range(6, 6 + PLACES))) == list(before)


def test_a_long_game_keeps_no_object_for_each_piece():
    game, pieces = Game(Rules.preset("zen").changed(undo=False), seed=1), 1000
    tap(game, *[Button.HARD_DROP] * pieces)
    tracemalloc.start()
    try:
        tap(game, *[Button.HARD_DROP] * pieces)
        held = tracemalloc.take_snapshot()
    finally:
        tracemalloc.stop()
    assert game.pieces == 2 * pieces
    assert len(held.traces) < pieces / 2  # the board's own objects, and none for each piece
