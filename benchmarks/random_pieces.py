"""Print how many random pieces a second an engine places: `python random_pieces.py ours|peer`.

Both engines import as `tetris`, so each needs a process, and the peer an environment, of its own.
Each piece gets the same random turns and shifts, one press at a time, and then a hard drop.
"""

import random
import sys
import time
from collections.abc import Callable
from importlib import import_module
from typing import Any

PIECES = 5000
Moves = list[tuple[int, int]]  # clockwise turns, then cells to the right
tetris: Any = import_module("tetris")


def ours(moves: Moves) -> None:
    rules, buttons = tetris.Rules.preset("marathon"), tetris.Button
    game = tetris.Game(rules, 0)
    for seed, (turns, shift) in enumerate(moves):
        sideways = [buttons.RIGHT] * shift + [buttons.LEFT] * -shift
        for button in [buttons.ROTATE_CW] * turns + sideways + [buttons.HARD_DROP]:
            game.press(button)
            game.release(button)
        if game.over:
            game = tetris.Game(rules, seed)


def peer(moves: Moves) -> None:
    game = tetris.BaseGame(seed=0)
    for turns, shift in moves:
        sideways = [game.right] * shift + [game.left] * -shift
        for press in [game.rotate] * turns + sideways + [game.hard_drop]:
            press()
        if game.lost:
            game.reset()


def pieces_a_second(play: Callable[[Moves], None]) -> float:
    dice = random.Random(1)
    moves = [(dice.randrange(4), dice.randint(-5, 5)) for _ in range(PIECES)]
    play(moves[:100])
    start = time.process_time()
    play(moves)
    return PIECES / (time.process_time() - start)


if __name__ == "__main__":
    print(pieces_a_second({"ours": ours, "peer": peer}[sys.argv[1]]))
