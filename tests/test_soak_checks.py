"""The checks that benchmarks/soak.py and monkey.py make, as far as they need no browser."""

import tracemalloc

from benchmarks.promises import held_buttons, losses
from tests.app.storage import Storage, Tab, record
from tests.app.storage import game as played
from tests.staging import tap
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


def test_the_monkey_can_tell_a_loss_from_what_was_asked_for():
    tab = Tab(storage := Storage({"fourfold:draft:a": "mine"}))
    tab.add(record(5))
    autosave = tab.keep(played(2))
    earlier = {**storage, **storage.database}
    autosave.keep([played(3)])
    before = {**storage, **storage.database}
    assert losses(earlier, before, ()) == []
    assert len(losses(before, earlier, ("restart",))) == 1  # a stale copy over a newer one
    assert [len(losses(before, {}, asked)) for asked in ((), ["restart"], ["delete"])] == [3, 2, 1]
    autosave.forget()
    assert len(losses(before, {**storage, **storage.database}, ())) == 1
    tab.add(record(6))  # of the same seed, so the save has become history
    assert losses(before, {**storage, **storage.database}, ()) == []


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
