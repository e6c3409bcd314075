import random
from itertools import pairwise

from .scenario import play, start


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
