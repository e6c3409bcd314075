"""The bots of Versus, with the worker replaced by a call, and time by a loop."""

import json

import pytest

from tetris import Button, Game, Rules
from tetris_web.app.bots.levels import LEVELS
from tetris_web.app.bots.questions import Hands, ask
from tetris_web.app.bots.thinker import answer

RULES = Rules.preset("versus").changed(gravity=False)


def through_json(message):
    return json.loads(json.dumps(message))


def left_alone(level, seconds, game):
    questions = []
    hands = Hands(game, level, questions.append)
    while game.time_ms < seconds * 1000 and not game.over:
        game.advance(16)
        hands.tick(lambda button: game.press(button) + game.release(button))
        while questions:
            hands.heard(through_json(answer(through_json(questions.pop()))))
    return game


@pytest.mark.parametrize("level", LEVELS)
def test_each_level_keeps_its_pace(level):
    game = left_alone(level, 10, Game(RULES, seed=1))
    assert game.pieces == pytest.approx(10_000 / LEVELS[level].piece_ms, abs=1)


@pytest.mark.parametrize("seed", range(8))
def test_a_beginner_has_only_to_outlast_the_first_level(seed):
    game = left_alone(1, 300, Game(RULES, seed))
    assert game.over
    assert game.attack <= 5


def test_a_bot_carries_on_from_the_middle_of_a_move():
    fresh, resumed = Game(RULES, queue="T"), Game(RULES, queue="T")
    for button in (Button.ROTATE_CW, Button.RIGHT):
        resumed.press(button)
        resumed.release(button)
    question = ask(resumed, 5, 0, may_hold=False)
    reply = answer(through_json(question))
    for button in reply["buttons"]:
        resumed.press(button)
        resumed.release(button)
    assert resumed.pieces == 1
    assert all(resumed.board.filled(*cell) for cell in reply["cells"])
    assert reply["cells"] == answer(ask(fresh, 5, 0, may_hold=False))["cells"]
