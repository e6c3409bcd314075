"""Fourfold's engine: a falling-block game with no clock, no I/O and no browser.

These are the names that most programs need. `tetris.session`, `tetris.bots`, `tetris.puzzles`,
`tetris.fumen`, `tetris.svg`, `tetris.coach` and `tetris.gym` are public too.
What the docs do not describe may change.
"""

from . import events
from .game import Game, Replay, ReplayError
from .geometry.board import Board, BoardError
from .geometry.pieces import Piece, Spin
from .replay.review import Review
from .rules import Rules, RulesError
from .rules.handling import Button, Handling
from .rules.on_lock import Lock, LockError, LockResult
from .rules.scoring import Clear
from .search.placing import Placement, placements

__all__ = [
    "Board",
    "BoardError",
    "Button",
    "Clear",
    "Game",
    "Handling",
    "Lock",
    "LockError",
    "LockResult",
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
