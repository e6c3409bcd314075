"""Measures of a board that bots find useful. Each works on all of the board's bits at once."""

from __future__ import annotations

from ..geometry.board import Board, repeat_row


def heights(board: Board) -> list[int]:
    """Return the height of each column, from the left."""
    left = repeat_row(1, board.width, board.height)
    return [-(-(board.bits >> x & left).bit_length() // board.width) for x in range(board.width)]


def holes(board: Board) -> int:
    """Count the empty cells with a filled one somewhere above."""
    return hole_bits(board).bit_count()


def hole_bits(board: Board) -> int:
    """Return a bit for each hole, laid out as in `board.bits`."""
    covered, rows = board.bits, 1
    while rows < board.height:
        covered |= covered >> (rows * board.width)
        rows *= 2
    return covered ^ board.bits


def wells(board: Board) -> int:
    """Count gaps with both sides filled, each down to the bottom: three deep is 3 + 2 + 1."""
    bits, width = board.bits, board.width
    left = repeat_row(1, width, board.height)
    gaps = ~bits & (bits << 1 | left) & (bits >> 1 | left << (width - 1))
    total = 0
    while gaps:
        total += gaps.bit_count()
        gaps = gaps >> width & ~bits
    return total


def row_transitions(board: Board, rows: int = 0) -> int:
    """Count changes between filled and empty along the stack's rows, or at least `rows` of them.

    The walls count as filled.
    """
    bits, width = board.bits, board.width
    left = repeat_row(1, width, max(rows, board.height))
    right = left << (width - 1)
    return (bits ^ ((bits & ~right) << 1 | left)).bit_count() + (right & ~bits).bit_count()


def column_transitions(board: Board) -> int:
    """Count changes between filled and empty up the columns. The floor counts as filled."""
    floor = (1 << board.width) - 1
    return (board.bits ^ (board.bits << board.width | floor)).bit_count()
