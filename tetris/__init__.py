"""Fourfold's engine: a falling-block game with no clock, no I/O and no browser.

The names here are the whole public API. The modules behind them may change.
"""

from . import events
from .board import Board, BoardError
from .game import Game
from .handling import Button, Handling
from .pieces import Piece, Spin
from .placing import Placement, placements
from .replay import Replay, ReplayError
from .review import Review
from .rules import Rules, RulesError
from .scoring import Clear

__all__ = [
    "Board",
    "BoardError",
    "Button",
    "Clear",
    "Game",
    "Handling",
    "Piece",
    "Placement",
    "Replay",
    "ReplayError",
    "Review",
    "Rules",
    "RulesError",
    "Spin",
    "events",
    "placements",
]
