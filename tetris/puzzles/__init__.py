"""Puzzles: a position, a few pieces and a goal. docs/puzzles.md is the manual."""

from .collection import PUZZLES
from .puzzle import Puzzle
from .reading import PuzzleError
from .solver import DEFAULT_BUDGET, Outcome, Result, solve, solving

__all__ = [
    "DEFAULT_BUDGET",
    "PUZZLES",
    "Outcome",
    "Puzzle",
    "PuzzleError",
    "Result",
    "solve",
    "solving",
]
