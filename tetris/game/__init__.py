"""The timed game: buttons and milliseconds go in, and events come out."""

from .game import DEFAULT_HANDLING, Game, Replay
from .position import MAX_WAITING
from .replay_data import ReplayError
from .state import SHIFTED
from .tape import MAX_ATTACK

__all__ = [
    "DEFAULT_HANDLING",
    "MAX_ATTACK",
    "MAX_WAITING",
    "SHIFTED",
    "Game",
    "Replay",
    "ReplayError",
]
