"""Search for better weights for the strong bot, starting from those that it has.

This is the cross-entropy method: try random variations, then centre the next ones on the best.
"""

import argparse
from random import Random
from statistics import fmean, pstdev

from tetris import Game, Rules, bots
from tetris.bots import strong
from tetris.bots.strong import Weights

RULES = Rules.preset("marathon").changed(gravity=False)
FIRST_SEED = 1000  # benchmarks/bots.py measures on seeds below this
FIRST_SPREAD = 0.4  # of each weight
LEAST_SPREAD = 0.15
GARBAGE_ROWS, GARBAGE_EVERY = 3, 7  # rows, pieces


def fitness(weights: Weights, budget: int, seeds: range, pieces: int) -> float:
    """Attack a piece, with garbage coming in every second game. Topping out forfeits the rest."""
    bot, attack = strong.with_budget(budget, weights), 0
    for seed in seeds:
        game = Game(RULES, seed)
        while game.pieces < pieces and not game.over:
            bots.play_piece(game, bot)
            if seed % 2 and game.pieces % GARBAGE_EVERY == 0:
                game.receive(GARBAGE_ROWS)
        attack += game.attack
    return attack / (len(seeds) * pieces)


def tune(generations: int, population: int, budget: int, pieces: int) -> Weights:
    dice = Random(0)
    centre = strong.WEIGHTS
    spreads = [FIRST_SPREAD * abs(weight) for weight in centre]
    for generation in range(generations):
        seeds = range(FIRST_SEED + 2 * generation, FIRST_SEED + 2 * generation + 2)
        tries = [
            Weights(*(round(dice.gauss(*pair)) for pair in zip(centre, spreads, strict=True)))
            for _ in range(population)
        ]
        scores = {weights: fitness(weights, budget, seeds, pieces) for weights in tries}
        best = sorted(scores, key=scores.__getitem__)[-max(1, population // 4) :]
        columns = list(zip(*best, strict=True))
        centre = Weights(*(round(fmean(column)) for column in columns))
        spreads = [max(pstdev(column), LEAST_SPREAD * abs(fmean(column))) for column in columns]
        print(f"generation {generation + 1}: mean {fmean(scores.values()):.3f}", flush=True)
    return centre


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=8)
    parser.add_argument("--population", type=int, default=20)
    parser.add_argument("--budget", type=int, default=200, help="positions a piece")
    parser.add_argument("--pieces", type=int, default=180, help="in each game")
    options = parser.parse_args()

    tuned = tune(options.generations, options.population, options.budget, options.pieces)
    print(tuned)
    # The best of many noisy scores flatters itself, so compare on games that played no part.
    unseen = FIRST_SEED + 2 * options.generations
    for name, weights in (("current", strong.WEIGHTS), ("tuned", tuned)):
        score = fitness(weights, options.budget, range(unseen, unseen + 20), options.pieces)
        print(f"{name} weights, on 20 fresh seeds: {score:.3f}")


if __name__ == "__main__":
    main()
