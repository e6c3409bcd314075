"""A match carries garbage between its players, and says who wins."""

import pytest

from tests.support.scenario import play, start
from tetris import Button, Rules, bots, events
from tetris.bots import simple, strong
from tetris.session import BotPlayer, Match, Pace, Person, Player, Round

WELL = "#.........\n" + "#########.\n" * 4
QUAD = "cw right*4 hard_drop"


@pytest.mark.parametrize(("garbage", "waiting"), [(True, (4,)), (False, ())])
def test_a_quad_sends_garbage_unless_it_is_a_race(garbage, waiting):
    left, right = start(), start("I", WELL)
    both = Round(Person(left), Person(right), garbage=garbage)
    both.start(0)
    for button in (Button.ROTATE_CW, *[Button.RIGHT] * 4):
        both.tap(button, 5, side=1)
    happened = both.tap(Button.HARD_DROP, 5, side=1)
    assert (left.waiting, right.waiting) == (waiting, ())
    assert ((0, events.Attacked(4)) in happened) == garbage


def decided(left, right, **settings):
    games = [start("I", WELL, **settings) for _ in range(2)]
    for game, script in zip(games, (left, right), strict=True):
        play(game, script)
    match = Match([Player(game) for game in games])
    return match.over, match.winner


@pytest.mark.parametrize(
    ("left", "right", "settings", "outcome"),
    [
        ("", QUAD, {}, (False, None)),
        ("hard_drop*20", "", {}, (True, 1)),
        ("", "hard_drop*20", {}, (True, 0)),
        (QUAD, "", {"goal": {"lines": 4}}, (True, 0)),
        ("", QUAD, {"goal": {"lines": 4}}, (True, 1)),
        ("100ms", "", {"goal": {"time_ms": 100}}, (False, None)),
        ("100ms", f"{QUAD} 100ms", {"goal": {"time_ms": 100}}, (True, 1)),
        ("100ms", "100ms", {"goal": {"time_ms": 100}}, (True, None)),
        (QUAD, "hard_drop", {"randomiser": "none"}, (True, 0)),
    ],
)
def test_who_wins(left, right, settings, outcome):
    assert decided(left, right, **settings) == outcome


def test_in_a_match_of_bots_the_one_who_reaches_the_goal_wins_from_either_side():
    def dawdler(view):
        return min(view.placements, key=lambda p: (p.lines, simple.badness(p)))

    race = Rules.preset("sprint").changed(goal={"lines": 2})
    assert bots.match(simple.bot, dawdler, race) == 0
    assert bots.match(dawdler, simple.bot, race) == 1


def fought(step_ms):
    players = [
        BotPlayer(start(seed=4, gravity=False), strong.with_budget(200), Pace(piece_ms))
        for piece_ms in (130, 170)
    ]
    match = Match(players)
    for _ in range(6000 // step_ms):
        match.advance(step_ms)
    return [player.game for player in players]


def test_how_time_is_cut_up_never_matters_to_a_match():
    whole, cut = fought(6000), fought(16)
    assert all(game.attack for game in whole)
    assert [game.replay() for game in whole] == [game.replay() for game in cut]


def test_both_games_stop_when_one_ends():
    doomed, other = start(start_level=20), start()
    match = Match([Player(doomed), Player(other)])
    match.advance(600_000)
    assert (match.winner, other.time_ms) == (1, doomed.time_ms)


@pytest.mark.parametrize("count", [0, 3])
def test_a_match_is_for_one_or_two(count):
    with pytest.raises(ValueError, match="one or two players"):
        Match([Player(start()) for _ in range(count)])
