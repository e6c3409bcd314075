"""The strong bot's search, put to the coach's questions about one placement at a time."""

from __future__ import annotations

from operator import attrgetter

from ..bots.strong import Weights
from ..bots.strong.evaluator import Evaluator
from ..bots.strong.search import POSITIONS_A_PIECE, Search
from ..game.view import View
from ..search.placing import Placement

TRIPLE = 150  # how much more a slot for a T-spin triple is worth than one for a double


def previews_after(view: View, placement: Placement) -> tuple[str, ...]:
    """Return the previews that a placement leaves. A first hold uses one up."""
    return view.previews[placement.hold and not view.hold :]


class SlotEvaluator(Evaluator):
    """A scorer that also knows the slot into which a T is kicked upright, as for a triple.

    #..
    ...
    T#.
    TT.
    T..
    """

    def worth(self, bits: int, waiting: int) -> int:
        worth, width = super().worth(bits, waiting), self._width
        roofed = bits >> 3 * width & ~(bits >> 2 * width | bits >> width | bits | bits << width)
        if not (roofed and self._t_spins):
            return worth
        for side, inside in ((1, self._not_right), (-1, self._inner | self._right)):
            beside, sky = (each << 1 >> 1 + side for each in (bits, ~self._solid(bits)))
            centres = roofed & inside & ~beside & beside >> width & sky >> 2 * width
            centres = centres >> width << width  # the floor leaves no room
            if centre := centres & -centres:
                upright = centre << width | centre | centre >> width
                after, lines = self.cleared(bits | upright | centre << 1 + side >> 1)
                if lines >= 2:
                    bonus = self._weights.slot_double + TRIPLE * (lines - 2)
                    worth = max(worth, bonus + super().worth(after, waiting))
        return worth


class Lookahead(Search):
    """The worth of placements in one view and one style. Effort is counted in positions."""

    def __init__(self, view: View, weights: Weights) -> None:
        super().__init__(view, weights)
        self._plain: dict[object, int] = {}
        if weights.slot_double:
            self._evaluator = SlotEvaluator(view.rules, weights)

    def at_once(self, placement: Placement) -> int:
        """Return the worth of the stack as the placement leaves it."""
        return self._opening(placement, None).worth

    def plainly(self, placement: Placement) -> int:
        """Return its worth once each preview has gone in its most obvious place, with no hold.

        That is the mean over the last three pieces, since any one may leave a passing bump.
        """
        key = placement.piece.name, placement.piece[1:4], placement.spin, placement.hold
        if key not in self._plain:
            view, plans = self._view, [self._opening(placement, None)]
            for piece in previews_after(view, placement):
                moves = self._moves(plans[-1], piece, None)
                plans.append(max(moves, key=attrgetter("worth"), default=plans[-1]))
            self._plain[key] = sum(plan.worth for plan in plans[-3:]) // len(plans[-3:])
        return self._plain[key]

    def blend(self, placement: Placement) -> int:
        """Return the worth that is used for blame, which goes mostly by what was plain to see."""
        later = self.plainly(placement) + self.at_best(placement, 2)
        return (3 * self.at_once(placement) + later) // 5

    def at_best(self, placement: Placement, pieces: int) -> int:
        """Return its worth after so many more pieces in view, with the best use of hold."""
        self.positions = 0
        return self.plan([placement], pieces * POSITIONS_A_PIECE).worth
