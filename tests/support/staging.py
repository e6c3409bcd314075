"""Play games in the engine, and write what a browser would have stored of them."""

import json
import random

from tests.support.browser.player import best_moves
from tetris import Board, Button, Game, Rules


def tap(game, *buttons):
    for button in buttons:
        game.press(button)
        game.release(button)


def next_moves(game):
    moves = best_moves(Rules.preset("marathon"), str(game.board), game.piece.name)
    return [*moves, Button.HARD_DROP]


def played(mode, pieces, seed=3, piece_ms=500):
    game = Game(Rules.preset(mode), seed)
    for _ in range(pieces):
        moves = next_moves(game)
        game.advance(piece_ms)
        tap(game, *moves)
    return game


def long_game(ms):
    """Play a game of Zen this long, at two pieces a second and four keys a piece."""
    game, chance = Game(Rules.preset("zen"), seed=3), random.Random(3)
    while game.time_ms < ms:
        moves = chance.choices([Button.LEFT, Button.RIGHT, Button.ROTATE_CW], k=3)
        for button in [*moves, Button.HARD_DROP]:
            game.advance(chance.randrange(50, 200))
            tap(game, button)
    return game


def position(mode, board, queue):
    return Game(Rules.preset(mode), board=Board.parse(board), queue=queue)


def item(key, **values):
    return {f"fourfold:{key}": json.dumps({"version": 1, **values})}


def settings(**values):
    return item("settings", **values)


def saved(mode, game):
    return item(f"save:{mode}", replay=game.replay().encode())


def record(mode, score, time_ms=60_000, splits_ms=(), preset=None):
    return item(
        f"record:{mode}:{score}",
        race=bool(splits_ms),
        score=score,
        lines=len(splits_ms),
        time_ms=time_ms,
        date_ms=1_800_000_000_000,
        splits_ms=splits_ms,
        replay=played(preset or mode, 1).replay().encode(),
    )


def match(opponent, own, rival):
    replays = {"replay": own.replay().encode(), "rival": rival.replay().encode()}
    return item(f"save:versus/{opponent}", **replays)
