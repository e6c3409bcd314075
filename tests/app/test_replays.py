import random
from itertools import pairwise

import pytest

from tetris.playback import Playback
from tetris_web.app.timeline import Timeline

from ..engine.scenario import play, start, state


def prepared(game):
    timeline = Timeline(game.replay())
    list(timeline.prepare())
    return timeline


def test_seeking_either_way_finds_the_game_as_it_was():
    game = start(preset="zen")
    play(game, "left 900ms cw 700ms hard_drop +right 800ms -right hard_drop " * 15)
    timeline = prepared(game)
    for time_ms in (35_000, 0, 20_000, 9_999, 10_000, 99_000, 1):
        straight = Playback(game.replay())
        straight.play_to(time_ms)
        timeline.seek(time_ms)
        assert state(timeline.playback.game) == state(straight.game)


@pytest.mark.parametrize(
    "script", ["300ms hard_drop " * 5 + "100ms", "9000ms"], ids=["drop", "fall"]
)
def test_a_step_is_one_piece(script):
    game = start(start_level=12)
    play(game, script)
    timeline, seen = prepared(game), []
    for direction in [1] * 4 + [-1] * 5:
        timeline.step(direction)
        seen.append(timeline.playback.game.pieces)
    assert seen == [1, 2, 3, 4, 3, 2, 1, 0, 0]


def untidiness(game):
    rows = str(game.board).splitlines()
    columns = ["".join(row[x] for row in rows).lstrip(".") for x in range(10)]
    heights = [len(column) for column in columns]
    steps = sum(abs(left - right) for left, right in pairwise(heights))
    return 3 * sum(heights) + 4 * "".join(columns).count(".") + steps


def tidiest_keys(game):
    def outcome(keys):
        trial = game.copy()
        play(trial, " ".join(keys))
        return untidiness(trial)

    shifts = [["left"] * n for n in range(6)] + [["right"] * n for n in range(1, 6)]
    ways = (["cw"] * turns + shift + ["hard_drop"] for turns in range(4) for shift in shifts)
    return min(ways, key=outcome)


def test_a_slow_wasteful_sprint_fits_in_a_link():
    """The player taps every column, turns one way only, and dithers over every piece."""
    game, chance = start(preset="sprint", seed=1), random.Random(1)
    while not game.over:
        play(game, f"{chance.randint(300, 1500)}ms")
        dither = chance.choice(["left right", "right left", "cw ccw", "left left right right"])
        for key in [*dither.split(), *tidiest_keys(game)]:
            play(game, f"{chance.randint(60, 400)}ms +{key} {chance.randint(40, 130)}ms -{key}")
    link = f"https://someone.github.io/fourfold/#replay={game.replay().encode()}"
    assert game.ending == "goal"
    assert game.time_ms > 240_000
    assert len(link) < 4000
