"""Bots. A bot is one plain function, from a `View` of the game to one of its placements."""

from .measures import column_transitions, heights, holes, row_transitions, wells
from .playing import Bot, BotError, choose, match, play, play_piece
from .view import View

__all__ = [
    "Bot",
    "BotError",
    "View",
    "choose",
    "column_transitions",
    "heights",
    "holes",
    "match",
    "play",
    "play_piece",
    "row_transitions",
    "wells",
]
