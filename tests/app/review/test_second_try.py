"""A reviewed moment is played again, graded, and left for the review."""

import pytest

from tests.support.reviewing import from_hold, opened
from tests.support.scenario import play, start
from tetris import Button, Game, Rules
from tetris.bots import View, holes
from tetris_web.app.modes.positions import with_in_play
from tetris_web.binding.controls import Command

RIGHT, LEFT, DROP = Button.RIGHT, Button.LEFT, Button.HARD_DROP
SAME = "That is where it went before"


def second_try(kind, replay=None):
    page = opened(kind, replay)
    page.scene.confirm()
    return page


def test_it_has_that_position_and_says_whether_it_is_better():
    page = second_try("blunder")
    game, task = page.game, page.scene.exercise
    assert (game.held.name, game.piece.name, game.previews[0].name) == ("L", "O", "S")
    page.tap(*[RIGHT] * 4, DROP)
    assert task.prompt[:2] == (SAME, "Blocks the well")
    page.tap(Command.UNDO, Command.HINT)
    assert task.prompt.words == "Find a better move"
    assert sorted(page.scene.hints.cells) == [(6, 4), (6, 5), (7, 4), (7, 5)]
    page.tap(RIGHT, RIGHT, DROP)
    assert task.prompt.words == "Better!"
    page.scene.buttons["Back to the review"]()
    assert (page.scene.note.kind, len(page.workers)) == ("blunder", 1)
    assert (page.saves(), [m["type"] for m in page.messages]) == ({}, ["ready"])


@pytest.mark.parametrize("way", ["back", "quit"])
def test_back_and_quit_return_to_the_review(way):
    page = second_try("blunder")
    getattr(page.scene, way)()
    assert page.scene.note.kind == "blunder"


@pytest.mark.parametrize("kind", ["blunder", "finesse"])
def test_a_piece_that_came_from_hold_is_the_one_in_play(kind):
    game = second_try(kind, from_hold()).game
    assert (game.piece.name, game.held.name, game.can_hold) == ("O", "L", True)


def test_a_first_hold_takes_its_piece_from_the_queue():
    view = with_in_play(View.of(Game(Rules.preset("sprint"), queue="TOIL")), "O")
    assert (view.piece, view.hold, view.previews[:2]) == ("O", "T", ("I", "L"))


def test_no_try_with_more_holes_is_called_better():
    game = start("[L]OTIJS", "####.#####/" * 2, "sprint")
    play(game, "hard_drop")
    page = second_try("blunder", game.replay())
    task, view = page.scene.exercise, View.of(page.game)
    holed = [
        p for p in view.placements + view.hold_placements if holes(p.board) > holes(game.board)
    ]
    assert holed
    for placement in holed:
        tried = page.game.copy()
        task.follow(tried, tried.place(placement))
        assert task.prompt.words in ("Worse than before", "No better than before")


def test_a_hesitation_is_tried_against_a_clock_that_undo_starts_again():
    page = second_try("hesitation")
    page.wait(5000)
    page.tap(RIGHT, RIGHT, DROP)
    assert page.scene.exercise.prompt.words == "Good, but no quicker"
    page.tap(Command.UNDO)
    page.wait(700)
    page.tap(RIGHT, RIGHT, DROP)
    assert page.scene.exercise.prompt[:2] == (
        "Good, and quicker!",
        "0.7 s now, and 4.0 s in the game",
    )


def test_a_slow_blunder_is_not_good_for_being_made_sooner():
    page = second_try("hesitation")
    page.tap(*[RIGHT] * 4, DROP)
    assert page.scene.exercise.prompt[:2] == (SAME, "Blocks the well")


def test_a_finesse_fault_is_tried_until_the_keys_are_the_fewest():
    page = second_try("finesse")
    page.tap(RIGHT, LEFT, DROP)
    page.wait(1000)
    assert (page.scene.exercise.prompt.words, page.game.pieces) == ("Too many keys. Once more", 0)
    page.tap(DROP)
    assert page.scene.exercise.prompt.words == "The fewest keys!"
