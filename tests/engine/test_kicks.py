"""Turns try their kicks in the order of the rules' tables."""

from itertools import combinations, product

import pytest

from tests.support.scenario import play, start
from tetris import Board, Rules, events
from tetris.geometry.board import GARBAGE
from tetris.geometry.pieces import Piece, Turn, turned

STATES = "0R2L"
USUAL = {
    "0R": [(-1, 0), (-1, 1), (0, -2), (-1, -2)],
    "R2": [(1, 0), (1, -1), (0, 2), (1, 2)],
    "2L": [(1, 0), (1, 1), (0, -2), (1, -2)],
    "L0": [(-1, 0), (-1, -1), (0, 2), (-1, 2)],
    "02": [(0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
    "20": [(0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
    "RL": [(1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
    "LR": [(-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
}
LONG = {
    "0R": [(-2, 0), (1, 0), (-2, -1), (1, 2)],
    "R2": [(-1, 0), (2, 0), (-1, 2), (2, -1)],
    "2L": [(2, 0), (-1, 0), (2, 1), (-1, -2)],
    "L0": [(1, 0), (-2, 0), (1, -2), (-2, 1)],
    "02": [(0, 1)],
    "20": [(0, -1)],
    "RL": [(1, 0)],
    "LR": [(-1, 0)],
}
PICTURES = {
    "I": "..../####/..../.... ..#./..#./..#./..#. ..../..../####/.... .#../.#../.#../.#..",
    "J": "#../###/... .##/.#./.#. .../###/..# .#./.#./##.",
    "L": "..#/###/... .#./.#./.## .../###/#.. ##./.#./.#.",
    "S": ".##/##./... .#./.##/..# .../.##/##. #../##./.#.",
    "T": ".#./###/... .#./.##/.#. .../###/.#. .#./##./.#.",
    "Z": "##./.##/... ..#/.##/.#. .../##./.## .#./##./#..",
}
FIELD = set(product(range(10), range(10)))
BOX = 3  # the x and y of the turning piece, which leave room for any kick


def kicks(name, turn):
    table = LONG if name == "I" else USUAL
    return [(0, 0), *(table.get(turn) or [(-x, -y) for x, y in table[turn[::-1]]])]


def cells(name, state, kick):
    rows = PICTURES[name].split()[STATES.index(state)].split("/")[::-1]
    return {
        (BOX + kick[0] + x, BOX + kick[1] + y)
        for y, row in enumerate(rows)
        for x, mark in enumerate(row)
        if mark == "#"
    }


def turn_into(hole, name, turn):
    """Return where the piece ends up if all of the field but the hole is filled."""
    before, after = map(STATES.index, turn)
    piece = Piece(Rules.preset("marathon").shape(name), before, BOX, BOX)
    board = Board.empty().with_cells(FIELD - hole, GARBAGE)
    kicked = turned(board, piece, Turn((after - before) % 4))
    return kicked and set(kicked.piece.cells)


@pytest.mark.parametrize("turn", [a + b for a in STATES for b in STATES if a != b])
@pytest.mark.parametrize("name", PICTURES)
class TestEveryRow:
    def test_each_listed_kick_works_and_no_other(self, name, turn):
        for kick in product(range(-2, 3), repeat=2):
            hole = cells(name, turn[1], kick)
            assert turn_into(hole, name, turn) == (hole if kick in kicks(name, turn) else None)

    def test_the_first_kick_that_fits_wins(self, name, turn):
        places = [cells(name, turn[1], kick) for kick in kicks(name, turn)]
        for one, other in combinations(places, 2):
            hole = one | other
            assert turn_into(hole, name, turn) == next(place for place in places if place <= hole)


@pytest.mark.parametrize(
    ("name", "script", "kick"),
    [
        ("T", "cw left*4 ccw", (1, 0)),
        ("T", "soft_drop_to_floor cw", (-1, 1)),
        ("T", "soft_drop_to_floor half", (0, 1)),
        ("I", "soft_drop_to_floor cw", (1, 2)),
    ],
)
def test_kicks_off_the_wall_and_the_floor(name, script, kick):
    assert play(start(name), script)[-1] == events.Turned(kick)


@pytest.mark.parametrize("turn", ["cw", "ccw", "half"])
def test_o_does_not_move(turn):
    game = start("O")
    before = game.piece.cells
    play(game, turn)
    assert game.piece.cells == before
