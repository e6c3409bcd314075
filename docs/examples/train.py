"""Learn a bot by the cross-entropy method, and write it as a file: `python train.py learnt.py`.

A bot here is one weight for each feature, and it takes the placement whose weighted sum is highest.
Each generation tries random weights, and centres the next on the best of them.
"""

import sys
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from tetris import Rules
from tetris.gym import FEATURES

GENERATIONS, POPULATION, BEST = 8, 50, 8
MOST_PIECES = 400
# A low field with no hold ends games soon, and so tells good weights from bad in little time.
HARD = Rules.preset("marathon").changed(height=7, hold=False)
Weights = NDArray[np.float64]

BOT = '''"""A bot whose weights were learnt by Fourfold's docs/examples/train.py."""

from itertools import pairwise

from tetris.bots import column_transitions, heights, holes, row_transitions, wells

WEIGHTS = {weights}


def merit(placement):
    board = placement.board
    tops = heights(board)
    features = {{
        "lines": placement.lines,
        "bottom": placement.piece.bottom,
        "height": sum(tops),
        "bumps": sum(abs(left - right) for left, right in pairwise(tops)),
        "holes": holes(board),
        "wells": wells(board),
        "row_transitions": row_transitions(board, placement.rules.height),
        "column_transitions": column_transitions(board),
    }}
    return sum(WEIGHTS[name] * value for name, value in features.items())


def bot(view):
    return max(view.placements + view.hold_placements, key=merit)
'''


def lines_cleared(env: gymnasium.Env[Any, Any], weights: Weights, seed: int) -> int:
    observation, info = env.reset(seed=seed)
    over = False
    while not over:
        merits = np.where(info["action_mask"], observation["features"] @ weights, -np.inf)
        observation, _, terminated, truncated, info = env.step(merits.argmax())
        over = terminated or truncated
    return int(info["lines"])


def train(seed: int) -> Weights:
    env = gymnasium.make("Fourfold/Placements-v0", MOST_PIECES, rules=HARD, outcomes="features")
    dice = np.random.default_rng(seed)
    centre, spread = np.zeros(len(FEATURES)), np.ones(len(FEATURES))
    for generation in range(GENERATIONS):
        tries = dice.normal(centre, spread, (POPULATION, len(FEATURES)))
        lines = [lines_cleared(env, weights, generation) for weights in tries]
        best = tries[np.argsort(lines)[-BEST:]]
        centre, spread = best.mean(axis=0), best.std(axis=0) + 0.1  # which keeps it searching
        print(f"Generation {generation + 1}: {np.mean(lines):.1f} lines a game", flush=True)
    return centre


def main(file: str = "learnt.py", seed: str = "0") -> None:
    weights = zip(FEATURES, train(int(seed)), strict=True)
    table = "".join(f'    "{name}": {weight:.3f},\n' for name, weight in weights)
    Path(file).write_text(BOT.format(weights=f"{{\n{table}}}"), encoding="utf-8")
    print(f"Try it with: fourfold bot {file} --pieces 3000")


if __name__ == "__main__":
    main(*sys.argv[1:])
