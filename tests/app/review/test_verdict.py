"""The verdict says what went well, what cost most, and what the next medal needs."""

from math import ceil

import pytest

from tests.support.reviewing import flawed, reviewed
from tests.support.scenario import play, start
from tests.support.visit import Visit
from tetris import Game, Rules
from tetris.bots import View, dellacherie


def said(replay):
    page = reviewed(replay)
    page.wait(1000)
    return [words for _, words in page.scene.sentences]


def sprint(piece_ms, pieces=None):
    game = Game(Rules.preset("sprint").changed(goal={"lines": 20}), seed=1)
    while not game.over and game.pieces != pieces:
        game.advance(piece_ms)
        game.place(dellacherie.bot(View.of(game)))
    return game


def test_a_race_is_told_the_pace_of_its_next_medal():
    game = sprint(800)
    praise, _, medal = said(game.replay())
    assert praise.startswith("You ")
    needed = ceil(game.pieces / 3) / 10
    assert medal == f"Gold at 0:30 needs {needed} pieces a second; you played 1.2."


@pytest.mark.parametrize(
    ("piece_ms", "pieces", "expected"),
    [
        (300, None, "That is gold, and there is no higher medal."),
        (300, 20, "Bronze needs a finish within 1:30."),
        (4000, 3, "Bronze needs a finish within 1:30."),
    ],
)
def test_a_race_that_lacks_no_pace_or_shows_none(piece_ms, pieces, expected):
    assert said(sprint(piece_ms, pieces).replay())[-1] == expected


def test_a_game_for_points_is_told_the_score_of_its_next_medal():
    game = start(preset="marathon")
    play(game, "hard_drop")
    assert said(game.replay()) == [
        "The game was too short to show a habit.",
        f"Bronze needs 20,000 points; you scored {game.score}.",
    ]


def test_the_habit_that_cost_most_is_named_with_its_count():
    assert said(flawed()) == ["Your costliest slip was blocking the well."]


def test_a_flawless_game_is_told_so():
    game = start("O" * 17, preset="sprint")
    five = "+left 400ms -left hard_drop left*2 hard_drop hard_drop right*2 hard_drop "
    play(game, (five + "+right 400ms -right hard_drop ") * 2)
    page = reviewed(game.replay())
    assert [words for _, words in page.scene.sentences][:2] == [
        "You made 2 perfect clears.",
        "The coach has no fault to find.",
    ]
    page.scene.confirm()
    assert (page.scene.running, page.game.pieces) == (True, 0)


def test_a_game_with_no_pieces_has_a_verdict_too():
    assert said(start().replay())[0] == "The game was too short to show a habit."


def test_it_says_when_it_cannot_judge():
    game = start(preset="pentomino")
    play(game, "left right hard_drop hard_drop")
    assert "cannot judge" in said(game.replay())[1]
    assert {mark.kind for mark in reviewed(game.replay()).scene.findings.marks} == {"finesse"}


def test_a_match_compares_the_attacks():
    page = Visit("?mode=versus&opponent=1")
    page.start()
    page.top_out()
    page.scene.review()
    page.wait(1000)
    assert page.scene.sentences[-1][1] == "You attacked with 0 rows, and your rival with 0."
