"""Make replays: some written directly in the format, and some played as a person would."""

import base64
import json
import random
import zlib
from itertools import pairwise

from tests.support.scenario import play, start

HEADER = {
    "rules": {"extends": "marathon@1"},
    "seed": 1,
    "handling": [150, 33, 20, 0],
    "ms": 100,
    "inputs": 0,
}


def written(tape=b"", **changes):
    """Return the text of a replay built directly, as the documentation describes the format."""
    data = json.dumps(HEADER | changes).encode() + b"\n" + tape
    return "v1-" + base64.urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")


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


def sprint_of_five_presses(seed, think_ms, gap_ms, held_ms):
    game, chance, presses = start(preset="sprint", seed=seed), random.Random(seed), 0
    while not game.over:
        play(game, f"{chance.randint(*think_ms)}ms")
        keys = tidiest_keys(game)
        while presses + len(keys) < 5 * (game.pieces + 1):
            keys = [*chance.choice([["left", "right"], ["right", "left"]]), *keys]
        for key in keys:
            play(game, f"{chance.randint(*gap_ms)}ms +{key} {chance.randint(*held_ms)}ms -{key}")
        presses += len(keys)
    assert game.ending == "goal" and presses >= 5 * game.pieces
    return game.replay()
