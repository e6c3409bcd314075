"""Advice on how much worse a placement is than the best, going by what the player could see.

A placement is looked at three ways: how the stack stands at once; how it can stand two pieces
later, with the best use of hold; and how it stands after each preview has been put in its most
obvious place. So a hole that the next piece mends is forgiven in part, and the advice holds for
a player who does not find the perfect way on. Effort is counted in positions, never in time.
"""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from ..bots.strong import Weights
from ..bots.strong.search import Search
from ..game.view import View
from ..geometry.pieces import Spin
from ..search.placing import Placement
from .styles import styles_for

# In the units of the weights, where a hole in a row that had none costs about 500.
MISTAKE, BLUNDER = 400, 550
LASTING = 150  # less than a blunder is forgiven, unless it costs this both ways of looking ahead
OTHER_PIECE = 300  # advice keeps to the piece that was played, unless the other gains this much
LOOK_AHEAD = 400  # positions, which is two pieces
RIVALS = 4  # of the placements that look best at once, how many are looked into


class Outlook(NamedTuple):
    now: int
    at_best: int
    plainly: int

    @staticmethod
    def of(view: View, placement: Placement, weights: Weights) -> Outlook:
        now, at_best = (Search(view, weights).plan([placement], n) for n in (0, LOOK_AHEAD))
        return Outlook(now.worth, at_best.worth, Search(view, weights).plain_plan(placement).worth)

    @property
    def worth(self) -> int:
        """The score used for blame, which goes mostly by what was plain to see."""
        return (3 * self.now + self.at_best + self.plainly) // 5

    @property
    def promise(self) -> int:
        """The score used for advice, which must turn out well."""
        return (self.now + self.at_best + self.plainly) // 3


class Advice(NamedTuple):
    cost: int
    better: Placement


def advise(view: View, played: Placement) -> Advice | None:
    """Return a better placement, and the cost of missing it.

    The answer is None unless `played` is at least a mistake in every style that suits the rules.
    """
    found = []
    for weights in styles_for(view.rules):
        if not (advice := _advise(view, played, weights)):
            return None
        found.append(advice)
    if not found:
        return None
    kindest = min(found, key=lambda advice: advice.cost)
    spins = (each.better for each in found if each.better.lines and each.better.spin is Spin.FULL)
    return kindest._replace(better=next(spins, kindest.better))


def best_instead(view: View, played: Placement) -> Placement:
    """Return the best placement, even when `played` is no mistake.

    The rules must be ones that can be judged.
    """
    weights = styles_for(view.rules)[0]
    rivals = [rival for _, rival in _rivals(view, played, weights)] or [played]
    return max(rivals, key=lambda p: Outlook.of(view, p, weights).promise - _toll(p, played))


def follow_up(view: View, first: Placement, row_us: int = 0) -> tuple[Placement, ...]:
    """Return where the next two pieces in view could go after a placement."""
    found, board, weights = [], first.board, styles_for(view.rules)[0]
    for piece in view.previews[first.hold and not view.hold :][:2]:
        later = replace(view, board=board, piece=piece, can_hold=False, previews=())
        if not later.placements:
            break
        found.append(Search(later, weights).best(0))
        board = found[-1].board
    return tuple(found)


def gain(view: View, played: Placement, other: Placement) -> int:
    """Return how much better `other` is than `played`, in the style that likes it most."""
    return max(
        Outlook.of(view, other, weights).worth - Outlook.of(view, played, weights).worth
        for weights in styles_for(view.rules)
    )


def _advise(view: View, played: Placement, weights: Weights) -> Advice | None:
    rivals = _rivals(view, played, weights)
    # Most placements look nearly as good as any at once, and need no search.
    if not rivals or rivals[0][0] - Search(view, weights).plan([played], 0).worth < LASTING:
        return None
    own = Outlook.of(view, played, weights)
    outlooks = {rival: Outlook.of(view, rival, weights) for _, rival in rivals}
    better = max(outlooks, key=lambda rival: outlooks[rival].promise - _toll(rival, played))
    best = outlooks[better]
    cost = best.worth - _toll(better, played) - own.worth
    lasts = min(best.at_best - own.at_best, best.plainly - own.plainly) >= LASTING
    return Advice(cost, better) if cost >= (MISTAKE if lasts else BLUNDER) else None


def _rivals(view: View, played: Placement, weights: Weights) -> list[tuple[int, Placement]]:
    """Return the placements that look best at once, with their worths.

    Where only a clean stack counts, none is a spin.
    """
    search = Search(view, weights)
    ranked = (
        (search.plan([rival], 0).worth - _toll(rival, played), rival)
        for rival in view.placements + view.hold_placements
        if weights.slot_double or rival.spin is Spin.NONE
    )
    return sorted(ranked, key=lambda each: -each[0])[:RIVALS]


def _toll(rival: Placement, played: Placement) -> int:
    return OTHER_PIECE * (rival.piece.name != played.piece.name)
