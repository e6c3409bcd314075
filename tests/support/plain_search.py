"""Search for placements slowly and obviously, one position at a time, to check the fast search."""

from collections import deque

from tetris import Board, Piece, Rules, Spin
from tetris.geometry.board import Cell
from tetris.geometry.pieces import entering, fits, moved, spin_of, turned
from tetris.rules.handling import TURNS


def plain_placements(board: Board, name: str, rules: Rules) -> set[tuple[frozenset[Cell], Spin]]:
    shape = rules.shape(name)
    spawn = Piece(shape, 0, *shape.spawn)
    if not fits(board, spawn):
        return set()
    turns = [turn for button, turn in TURNS.items() if rules.allows(button)]
    start = entering(board, spawn, rules.spawn_above)
    seen, queue, found = {start[1:4]}, deque([start]), set()

    def arrive(piece: Piece, spin: Spin) -> None:
        if not fits(board, piece, 0, -1):
            found.add((frozenset(piece.cells), spin))
        if piece[1:4] not in seen:
            seen.add(piece[1:4])
            queue.append(piece)

    arrive(start, Spin.NONE)
    while queue:
        piece = queue.popleft()
        for dx, dy in ((-1, 0), (1, 0), (0, -1)):
            if fits(board, piece, dx, dy):
                arrive(moved(piece, dx, dy), Spin.NONE)
        for turn in turns:
            if kicked := turned(board, piece, turn):
                arrive(kicked.piece, spin_of(board, kicked))
    return found
