"""Hindsight: whether the player went on to show that a placement was part of a plan.

It decides only whether a placement is marked. The choice of a better one never sees a later piece.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..bots.measures import hole_bits
from ..drills.drill import WIDTH
from ..geometry.board import Board, bits_of, without_rows
from ..geometry.pieces import Spin
from ..search.placing import Placement

OPENING_PIECES = 21  # three bags
PLAN_PIECES = 14  # the longest wait for a T-spin, which is two bags
PERFECT_PIECES = 9  # after the first piece of a perfect clear of four rows
SHAPE_PIECES = 7  # the longest wait if the placement covered nothing
OPEN_PIECES = 4  # and if the T-spin only opens what it covered
TUCK_PIECES = 2
MEND_PIECES = 5
ROOF = 2  # the most cells that a slot's roof covers, besides those that the T fills


def opening_length(played: Sequence[Placement]) -> int:
    """Count a game's first placements, from an empty board until garbage or a plain clear."""
    bits = 0
    for count, each in enumerate(played):
        if each.before.bits != bits or (each.lines and each.spin is not Spin.FULL):
            return count
        bits = each.board.bits
    return len(played)


def leads_to_perfect(played: Sequence[Placement]) -> bool:
    """Say whether the first placement, or one that soon follows it, empties the board."""
    boards = (after for _, _, after in _unbroken(played[: 1 + PERFECT_PIECES]))
    return not (played[0].board.bits and all(board.bits for board in boards))


def is_proved(played: Sequence[Placement], is_opening: bool) -> bool:
    """Say whether the later placements show what the first was for. Any of these does:

    - A T-spin goes into a cell that it covered, or one that comes soon opens them all again.
    - It covered nothing that stays empty, and is in the rows or roof of a double or triple.
    - It covered one cell, which the next two pieces fill.

    An opener is one plan, learnt by heart. So in the opening the T-spin need not come soon, and
    every piece counts as part of it.
    """
    first = played[0]
    own, covered = (
        without_rows(bits_of(first.cells, WIDTH), WIDTH, first.cleared_rows),
        _covered(first),
    )
    was_covered = covered.bit_count()
    for count, (later, lift, after) in enumerate(_unbroken(played)):
        cells, rows = bits_of(later.cells, WIDTH), later.cleared_rows
        own, covered = own << lift, covered << lift
        unfilled = without_rows(covered & ~cells, WIDTH, rows)
        still = unfilled & hole_bits(after)
        if rows and later.spin is Spin.FULL:
            if was_covered - (covered & cells).bit_count() > ROOF and not is_opening:
                return False  # it covered more than a slot needs
            if covered & cells and (len(rows) > 1 or not still):
                return True
            if covered and not still and (is_opening or count < OPEN_PIECES):
                return True
            slot_rows = (1 << (rows[-1] + 3) * WIDTH) - (1 << rows[0] * WIDTH)
            is_part = is_opening or (own & slot_rows and count < SHAPE_PIECES)
            if is_part and not covered and was_covered <= ROOF and len(rows) > 1:
                return True
        elif still != unfilled or (rows and was_covered > 1):
            return False  # it was dug out, which is mending and no plan
        elif was_covered == 1 and not still and count < TUCK_PIECES:
            return True
        is_opening &= later.spin is Spin.FULL or not rows
        own, covered = without_rows(own, WIDTH, rows), still
    return False


def is_unmended(played: Sequence[Placement]) -> bool:
    """Say whether a cell that the first placement covered is still a hole five pieces later."""
    covered, count = _covered(played[0]), 0
    for later, lift, after in _unbroken(played[: 1 + MEND_PIECES]) if covered else ():
        covered = without_rows(covered << lift, WIDTH, later.cleared_rows) & hole_bits(after)
        count += 1
    return bool(covered) and count == MEND_PIECES


def _covered(placement: Placement) -> int:
    """Return the bits of the holes that a placement makes, on the board that it leaves."""
    before = without_rows(hole_bits(placement.before), WIDTH, placement.cleared_rows)
    return hole_bits(placement.board) & ~before


def _unbroken(played: Sequence[Placement]) -> Iterator[tuple[Placement, int, Board]]:
    """Yield each later placement, the bits by which garbage lifted the stack, and what it left.

    It stops if anything else has changed the board, such as a wipe.
    """
    board = played[0].board
    for later in played[1:]:
        lift = (later.before.height - board.height) * WIDTH
        if lift < 0 or later.before.bits >> lift != board.bits:
            return
        yield later, lift, (board := later.board)
