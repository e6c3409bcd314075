"""Under manual locking a piece waits until the player locks it."""

import pytest

from tests.support.scenario import locks, play, start
from tetris import Button, Game, Replay, Rules, bots
from tetris.bots import simple
from tetris.rules.presets import NEWEST

DAY_MS = 24 * 60 * 60 * 1000


@pytest.mark.parametrize("preset", ["marathon", "zen", "classic", "rainbow", "pentomino"])
def test_an_unhurried_piece_waits_in_the_air_and_on_the_floor(preset):
    game = Game(Rules.preset(preset).unhurried())
    assert game.advance(DAY_MS) == []
    while game.piece.bottom:
        game.tap(Button.SOFT_DROP)
    assert (game.advance(DAY_MS), game.quiet_ms, game.pieces) == ([], None, 0)
    game.tap(Button.HARD_DROP if game.rules.hard_drop else Button.SOFT_DROP)
    assert game.pieces == 1


def test_no_number_of_moves_locks_a_piece_or_uses_up_its_upward_kicks():
    game = start("T", locking="manual")
    play(game, "soft_drop_to_floor")
    for _ in range(1100):
        assert not locks(play(game, "cw ccw soft_drop left right"))
        assert (game.piece.rotation, game.piece.bottom) == (0, 0)
        play(game, "right")
    assert any(event.kick[1] > 0 for event in play(game, "left left cw")[2:])


def test_a_held_soft_drop_never_locks_a_piece_where_a_press_would():
    game = start("O", locking="manual", hard_drop=False)
    game.press(Button.SOFT_DROP)
    assert (locks(game.advance(DAY_MS)), game.piece.bottom) == ([], 0)


@pytest.mark.parametrize("preset", NEWEST)
def test_a_bot_plays_the_same_game_unhurried(preset):
    usual = bots.play(simple.bot, Rules.preset(preset), pieces=12)
    game = bots.play(simple.bot, Rules.preset(preset).unhurried(), pieces=12, pace=2)
    assert (game.board, game.score) == (usual.board, usual.score)
    assert Replay.decode(game.replay().encode()).play().board == game.board
