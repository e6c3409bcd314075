"""Play games that use every kind of input, and describe all that can be seen of one."""

import hashlib
import math
from random import Random

from tetris import Button, Game, Handling, bots, events
from tetris.bots import dellacherie

HANDLINGS = [Handling(90, 0, math.inf, 100), Handling(40, 7, 3, 0, True, 25), Handling()]


def busy_game(rules, seed):
    """Play a game in which a bot clears rows, between bouts of every other input."""
    game, dice = Game(rules, seed), Random(seed)
    for bout in range(8):
        game.set_handling(HANDLINGS[2])
        for _ in range(5):
            if game.piece:
                bots.play_piece(game, dellacherie.bot, pause_ms=dice.randrange(40))
        game.receive(1 + bout % 2)
        game.set_handling(HANDLINGS[bout % 2])
        game.charge(side := Button(bout % 2), dice.randrange(200))
        for button in (*dice.sample(list(Button)[4:], 4), Button(1 - side), Button.SOFT_DROP):
            game.press(button)
            game.advance(dice.randrange(120))
            game.release(button)
        game.release(side)
        game.press(Button.HARD_DROP)
        pieces = game.pieces
        while not game.over and game.pieces == pieces and not rules.hard_drop:
            game.advance(100)
        if bout % 3 != 2:
            game.undo()
        if bout % 3 == 1:
            game.redo()
        game.advance(520)
    if seed % 2:  # to its end, if it has one
        game.set_handling(Handling())
        while rules.goal.is_timed and not game.over:
            game.advance(900)
            if game.piece:
                bots.play_piece(game, dellacherie.bot)
        game.advance(400_000)
    return game


def standing(game):
    totals = "score lines level pieces attack time_ms ending can_hold"
    return {name: getattr(game, name) for name in totals.split()} | {
        "board": "/".join(str(game.board).split()),
        "colours": digest([tile and tile.colour for row in game.board.rows for tile in row]),
        "piece": game.piece and f"{game.piece.name} {game.piece.cells}",
        "held": game.held and game.held.name,
        "previews": "".join(piece.name for piece in game.previews),
        "waiting": list(game.waiting),
    }


def story(happened):
    """Return a digest of which events came in which order, and of what each lock did."""
    return digest(
        [
            (event.piece.cells, str(event.board), event.points, event.sent, event.time_ms)
            if isinstance(event, events.Locked)
            else type(event).__name__
            for event in happened
        ]
    )


def digest(values):
    return hashlib.sha256(repr(values).encode()).hexdigest()[:12]
