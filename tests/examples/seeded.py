"""Run an example as a script, with luck that a test can foresee: `python -m ... FILE`."""

import random
import runpy
import sys

from tetris import Game, Rules

LUCK = 1


def run(path):
    random.seed(LUCK)
    runpy.run_path(str(path), run_name="__main__")


def first_game():
    """Return a twin of the game that an example starts with."""
    return Game(Rules.preset("marathon"), seed=random.Random(LUCK).getrandbits(32))


if __name__ == "__main__":
    run(sys.argv[1])
