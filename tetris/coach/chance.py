"""The chance of coming through from a position, and how much of it an error throws away.

The curve is set by judgement, and is for ranking errors: it is no forecast. It is steepest on a
sound stack, and nearly flat on one that is high and full of holes, where the game is already lost.
"""

from __future__ import annotations

from math import exp

from ..bots.measures import holes
from ..game.view import View

# In the logarithm of the odds: of an empty board, and what a full field and each hole take away.
EMPTY, FULL, HOLE = 0.5, 2.0, 0.12
# In the units of the weights: the usual cost of a hole, and the most that one piece is blamed for.
HOLE_COST, MOST_COST = 500, 1500


def chance_lost(view: View, cost: int) -> int:
    """Return the thousandths of chance that an error of this cost loses; at least one."""
    load = (view.board.height + view.waiting) / view.rules.height
    before = EMPTY - FULL * load**3 - HOLE * holes(view.board)
    after = before - HOLE * min(cost, MOST_COST) / HOLE_COST
    return max(1, round(1000 * (_chance(before) - _chance(after))))


def _chance(log_odds: float) -> float:
    return 1 - 1 / (1 + exp(log_odds))
