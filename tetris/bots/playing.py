"""Games that bots play with no waiting. They press buttons, so the games replay like any."""

from __future__ import annotations

from typing import SupportsIndex

from ..events import Event
from ..game import Game
from ..game.game import WAIT_STEP_MS
from ..game.view import Bot, BotError, View, choose
from ..rules import Rules
from ..search.placing import Placement
from ..session import BotPlayer, Match, Pace, Player

__all__ = ["WAIT_STEP_MS", "Bot", "BotError", "choose", "match", "play", "play_piece"]


def play_piece(game: Game, bot: Bot, pause_ms: SupportsIndex = 0) -> list[Event]:
    """Have the bot place the piece in play, from wherever it is, then let `pause_ms` pass."""
    return game.place(choose(bot, View.of(game))) + game.advance(pause_ms)


def play(
    bot: Bot,
    rules: Rules,
    seed: SupportsIndex = 0,
    pieces: int = 1000,
    pace: float | Pace | None = None,
) -> Game:
    """A game with gravity off, of so many pieces unless it ends sooner.

    With a `pace`, in pieces a second, time passes in the game, so its replay can be watched.
    """
    game = Game(rules.changed(gravity=False), seed)
    if pace is None:
        while game.pieces < pieces and not game.over:
            play_piece(game, bot)
        return game

    def until_enough(view: View) -> Placement | None:
        return choose(bot, view) if game.pieces < pieces else None

    player = BotPlayer(
        game, until_enough, pace if isinstance(pace, Pace) else Pace.per_second(pace)
    )
    while not game.over and (game.pieces < pieces or not game.piece):
        player.advance(player.quiet_ms or 0)
    return game


def match(
    first: Bot, second: Bot, rules: Rules, seed: SupportsIndex = 0, pieces: int = 2000
) -> int | None:
    """Piece for piece, sending garbage. Returns who won, 0 or 1, or None if nobody had by then."""
    rules = rules.changed(gravity=False)
    contest = Match([Player(Game(rules, seed)), Player(Game(rules, seed))])
    for _ in range(pieces):
        for side, bot in enumerate((first, second)):
            if not (game := contest.players[side].game).over:
                contest.report(side, play_piece(game, bot))
            if contest.over:
                return contest.winner
    return None
