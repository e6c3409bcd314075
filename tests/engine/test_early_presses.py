"""Early presses, DAS cut and redo are off unless asked for, and a replay keeps them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.scenario import DATA, column, play, start, state
from tetris import Handling, Replay, Review, events

EARLY = Handling(early_presses=True)


def clearing(handling=EARLY, board="#.........\n###....###", **rules):
    """Return a game in a clear delay of 200 ms, with a T and then a J to come."""
    game = start("ITJL", board, handling=handling, clear_delay_ms=200, **rules)
    play(game, "hard_drop")
    return game


@pytest.mark.parametrize(
    ("script", "piece", "rotation"),
    [
        ("+cw", "T", 1),
        ("+cw +hold", "J", 1),
        ("+cw -cw +hold -hold", "T", 0),
        ("+cw +ccw", "T", 3),
        ("+cw +ccw -ccw", "T", 1),
        ("+hard_drop", "T", 0),
    ],
)
def test_what_is_still_down_applies_as_the_piece_comes(script, piece, rotation):
    game = clearing()
    play(game, f"{script} 200ms")
    assert (game.piece.name, game.piece.rotation, game.pieces) == (piece, rotation, 1)
    assert state(Replay.decode(game.replay().encode()).play()) == state(game)


def test_each_press_acts_once():
    game = clearing()
    play(game, "+cw +hold 200ms hard_drop")
    assert (game.piece.name, game.piece.rotation, game.can_hold) == ("L", 0, True)


@pytest.mark.parametrize(
    "game", [clearing(Handling()), clearing(hold=False, rotate_180=False)], ids=["off", "forbidden"]
)
def test_they_are_off_by_default_and_the_rules_still_forbid(game):
    play(game, "+half +hold 200ms")
    assert (game.piece.name, game.piece.rotation) == ("T", 0)


def test_a_turn_that_does_not_fit_is_dropped():
    game = start(
        "II", "", "rainbow", handling=EARLY, width=4, height=4, pieces={"I": {"shape": "####"}}
    )
    play(game, "soft_drop_to_floor 300ms")
    happened = play(game, "+cw 500ms")
    assert not game.over and events.TurnRefused() not in happened


@pytest.mark.parametrize(("cut_ms", "waits_ms"), [(0, 10), (80, 80)])
@pytest.mark.parametrize("cause", ["hard_drop", "cw", "hold"])
def test_das_cut_holds_a_running_repeat_back(cause, cut_ms, waits_ms):
    game = start("TTT", handling=Handling(das_ms=50, arr_ms=10, das_cut_ms=cut_ms))
    play(game, f"+right 50ms {cause}")
    before = column(game)
    play(game, f"{waits_ms - 1}ms")
    assert column(game) == before
    play(game, "1ms")
    assert column(game) == before + 1


@pytest.mark.parametrize("wrong", [{"das_cut_ms": -1}, {"early_presses": "yes"}])
def test_a_wrong_value_is_named(wrong):
    with pytest.raises(ValueError, match=next(iter(wrong))):
        Handling(**wrong)


STEPS = ["hard_drop", "left*4 hard_drop", "right*4 hard_drop", "hold", "cw", "300ms", "attack"]


@given(st.lists(st.sampled_from(STEPS), max_size=25), st.integers(1, 5), st.sampled_from([0, 200]))
def test_redo_puts_back_what_undo_took(steps, times, delay_ms):
    game = start("IIO", "####..####", "zen", clear_delay_ms=delay_ms)
    for step in steps:
        game.receive(1) if step == "attack" else play(game, step)
    play(game, "hard_drop")
    ahead = game.copy()
    play(ahead, "" if ahead.piece else "200ms")
    undone = sum(bool(game.undo()) for _ in range(times))
    assert [bool(game.redo()) for _ in range(undone + 1)] == [True] * undone + [False]
    keys = ("board", "held", "previews", "score", "pieces", "waiting")
    assert [getattr(game, key) for key in keys] == [getattr(ahead, key) for key in keys]
    assert state(Replay.decode(game.replay().encode()).play()) == state(game)
    assert len(Review.of(game.replay()).lock_times_ms) == game.pieces


def test_a_new_piece_leaves_nothing_to_redo():
    game = start(preset="zen")
    play(game, "hard_drop")
    game.undo()
    play(game, "left hard_drop")
    assert game.redo() == []


def test_a_frozen_replay_with_all_three_ends_as_it_did():
    text, board = (DATA / "replay-early-presses.txt").read_text().split("\n", 1)
    assert str(Replay.decode(text).play().board) == board.strip()
