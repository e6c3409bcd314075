"""A bot that plays to attack: it holds, reads the previews, and builds quads and T-spins.

Its effort is counted in positions, never in time, so it plays the same on every machine.
"""

from __future__ import annotations

from functools import partial
from operator import index

from ...game.view import Bot, View
from ...search.placing import Placement
from .search import Search
from .weights import WEIGHTS, Weights

__all__ = ["BUDGET", "WEIGHTS", "Weights", "bot", "with_budget"]

BUDGET = 1000


def bot(view: View) -> Placement:
    return _search(BUDGET, WEIGHTS, view)


def with_budget(positions: int, weights: Weights = WEIGHTS) -> Bot:
    """Return a bot that searches so many positions a piece. It always tries every first move."""
    return partial(_search, index(positions), weights)  # which pickles, as a closure would not


def _search(positions: int, weights: Weights, view: View) -> Placement:
    return Search(view, weights).best(positions)
