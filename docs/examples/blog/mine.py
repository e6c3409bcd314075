"""A bot that keeps its stack low and flat, and buries as little as it can."""

from itertools import pairwise

from tetris import Placement, bots


def cost(placement: Placement) -> float:
    heights = bots.heights(placement.board)
    bumps = sum(abs(a - b) for a, b in pairwise(heights))
    return 4 * bots.holes(placement.board) + bumps + sum(heights)


def bot(view: bots.View) -> Placement:
    return min(view.placements + view.hold_placements, key=cost)
