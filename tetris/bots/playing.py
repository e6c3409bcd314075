"""A bot at the buttons. It presses what a person would, so its games replay like anyone's."""

from __future__ import annotations

from collections.abc import Callable

from .. import events
from ..events import Event
from ..game import Game
from ..placing import Placement
from ..rules import Rules
from .view import View

Bot = Callable[[View], Placement]
WAIT_STEP_MS = 10


class BotError(ValueError):
    """A bot returned something other than a placement from its view."""


def choose(bot: Bot, view: View) -> Placement:
    choice = bot(view)
    if not isinstance(choice, Placement) or choice not in (
        view.hold_placements if choice.hold else view.placements
    ):
        raise BotError(
            "a bot must return one of view.placements or view.hold_placements, "
            f"not {repr(choice)[:80]}"
        )
    return choice


def play_piece(game: Game, bot: Bot, pause_ms: int = 0) -> list[Event]:
    """Have the bot place the piece in play, then let `pause_ms` pass.

    With a pause, turn gravity off: a bot's routes start from where a piece comes in.
    """
    pieces, happened = game.pieces, []
    for button in choose(bot, View.of(game)).buttons:
        if game.pieces == pieces:  # a very long tuck can run out of lock resets
            happened += game.press(button) + game.release(button)
    while not game.over and (game.pieces == pieces or not game.piece):
        happened += game.advance(WAIT_STEP_MS)  # for a lock timer, or a clear delay
    return happened + game.advance(pause_ms)


def play(bot: Bot, rules: Rules, seed: int = 0, pieces: int = 1000) -> Game:
    """A game with gravity off, of so many pieces unless it ends sooner."""
    game = Game(rules.changed(gravity=False), seed)
    while game.pieces < pieces and not game.over:
        play_piece(game, bot)
    return game


def match(first: Bot, second: Bot, rules: Rules, seed: int = 0, pieces: int = 2000) -> int | None:
    """Piece for piece, sending garbage. Returns who won, 0 or 1, or None if nobody had by then."""
    games = [Game(rules.changed(gravity=False), seed) for _ in range(2)]
    for _ in range(pieces):
        for side, bot in enumerate((first, second)):
            for event in play_piece(games[side], bot):
                if isinstance(event, events.Locked):
                    games[1 - side].receive(event.sent)
            if games[side].over:
                return 1 - side
    return None
