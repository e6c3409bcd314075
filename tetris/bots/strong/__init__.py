"""A bot that plays to attack: it holds, reads the previews, and builds quads and T-spins.

Its effort is counted in positions, never in time, so it plays the same on every machine.
"""

from __future__ import annotations

from ...placing import Placement
from ..playing import Bot
from ..view import View
from .search import Search
from .weights import WEIGHTS, Weights

__all__ = ["BUDGET", "WEIGHTS", "Weights", "bot", "with_budget"]

BUDGET = 1000


def with_budget(positions: int, weights: Weights = WEIGHTS) -> Bot:
    """The bot, searching so many positions a piece. It always tries every first move."""

    def budgeted(view: View) -> Placement:
        return Search(view, weights).best(positions)

    return budgeted


bot = with_budget(BUDGET)
