"""Bots. A bot is one plain function, from a `View` of the game to one of its placements."""

from ..game.view import Bot, BotError, View, choose
from .measures import column_transitions, heights, holes, row_transitions, wells
from .playing import match, play, play_match, play_piece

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
    "play_match",
    "play_piece",
    "row_transitions",
    "wells",
]
