"""Games and their parts can be copied, pickled and sent to other processes, like any value."""

import copy
import dataclasses
import multiprocessing
import pickle

import numpy as np
import pytest

from tests.support.scenario import play, start, state
from tetris import Board, Button, Game, Handling, Replay, Review, Rules, RulesError, bots
from tetris.bots import View, dellacherie, simple, strong
from tetris.puzzles import PUZZLES, Puzzle, PuzzleError

COPIERS = {"pickle": lambda value: pickle.loads(pickle.dumps(value)), "deepcopy": copy.deepcopy}
each_copier = pytest.mark.parametrize("copied", COPIERS.values(), ids=COPIERS)
LATER = "400ms -left cw hard_drop hold 900ms " * 6


def in_the_thick_of_it():
    game = start(preset="zen", seed=5, colour_by="random")
    game.receive(2)
    play(game, "hard_drop hold cw hard_drop +left 160ms")
    game.receive(1)
    return game


@pytest.mark.parametrize("copied", [*COPIERS.values(), copy.copy, Game.copy])
def test_a_copy_of_a_game_has_the_same_future_and_leaves_the_first_alone(copied):
    game, untouched = in_the_thick_of_it(), in_the_thick_of_it()
    twin = copied(game)
    happened = twin.undo() + play(twin, LATER)
    assert (state(game), game.replay()) == (state(untouched), untouched.replay())
    assert game.undo() + play(game, LATER) == happened
    assert (state(game), game.replay()) == (state(twin), twin.replay())


@each_copier
def test_values_survive_even_once_they_have_been_used(copied):
    game = in_the_thick_of_it()
    view, replay, puzzle = View.of(game), game.replay(), PUZZLES["slot"]
    values = [game.rules, game.board, game.handling, view, view.placements[0], replay, puzzle]
    assert replay.inputs and puzzle.rules
    assert [copied(value) for value in values] == values
    assert copied(replay).encode() == replay.encode()
    assert copied(game.rules).changed(width=6) == game.rules.changed(width=6)
    assert copied(Review.of(replay)).presses == Review.of(replay).presses


@each_copier
@pytest.mark.parametrize("bot", [simple.bot, dellacherie.bot, strong.bot, strong.with_budget(200)])
def test_a_shipped_bot_survives(copied, bot):
    view = View.of(in_the_thick_of_it())
    assert copied(bot)(copied(view)) == bot(view)


def test_a_pool_of_processes_plays_games_and_reports_errors():
    marathon = Rules.preset("marathon")
    jobs = [(bot, marathon, 1, 12) for bot in (simple.bot, strong.with_budget(200))]
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        games = pool.starmap(bots.play, jobs)
        with pytest.raises(PuzzleError, match="the queue has") as refusal:
            pool.apply_async(Puzzle.parse, ("", "?", "1")).get(timeout=60)
    assert [game.replay() for game in games] == [bots.play(*job).replay() for job in jobs]
    assert refusal.value.field == "queue"


def test_rules_are_the_same_bytes_after_a_search_has_used_them():
    rules = Rules.preset("marathon").changed(width=9)
    before = pickle.dumps(rules)
    assert View.of(Game(rules)).placements
    assert pickle.dumps(rules) == before


def test_rules_refuse_dataclasses_replace_and_say_what_to_use():
    with pytest.raises(RulesError, match=r"rules\.changed"):
        dataclasses.replace(Rules.preset("marathon"), width=12)


def played_with(whole):
    rules = Rules.preset("zen").changed(
        width=whole(12),
        spawn_column=whole(3),
        scoring={"lines": [whole(0), whole(70)]},
        kicks={"srs": {"0-r": [(whole(1), whole(0))]}},
    )
    handling = Handling(whole(100), whole(20), whole(5), whole(0))
    game = Game(rules, whole(7), handling=handling, board=Board.empty(whole(12)))
    game.charge(whole(Button.LEFT), whole(120))
    game.advance(whole(127))
    game.receive(whole(8))
    game.press(whole(Button.HARD_DROP))
    assert any(game.board.filled(whole(x), whole(8)) for x in range(12))
    bots.play_piece(game, strong.with_budget(whole(100)), whole(100))
    assert len(Review.of(game.replay()).pace(whole(4))) == 4
    assert bots.play(simple.bot, rules, whole(1), whole(2)).pieces == 2
    return game


@pytest.mark.parametrize("whole", [np.int64, np.int8, np.uint64])
def test_any_integer_type_is_an_integer(whole):
    game = played_with(whole)
    assert Replay.decode(game.replay().encode()) == played_with(int).replay()
    assert {type(game.seed), type(game.time_ms), type(game.rules.width)} == {int}


@pytest.mark.parametrize("value", [True, np.bool_(True), 3.0, np.float64(3), np.array([3, 3]), "3"])
def test_what_is_no_integer_is_refused(value):
    game = start()
    for call in (game.advance, game.receive, Handling, lambda seed: Game(game.rules, seed)):
        with pytest.raises(ValueError, match="whole"):
            call(value)
