"""The timed game: buttons and milliseconds go in, and events come out."""

from .game import DEFAULT_HANDLING, Game, Replay
from .replay_data import ReplayError

__all__ = ["DEFAULT_HANDLING", "Game", "Replay", "ReplayError"]
