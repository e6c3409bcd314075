"""A bot to learn from: keep the stack low, flat and free of holes."""

from tetris import Placement
from tetris.bots import View, heights, holes


def badness(placement: Placement) -> int:
    board = placement.board  # as it would be afterwards
    tops = heights(board)
    bumps = sum(abs(tops[x] - tops[x - 1]) for x in range(1, board.width))
    return 8 * holes(board) + sum(tops) + bumps


def bot(view: View) -> Placement:
    return min(view.placements, key=badness)
