"""The search lists the same placements as an oracle and a plain search do."""

import json
import random

import pytest

from tests.support.plain_search import plain_placements
from tests.support.scenario import DATA, locks
from tetris import Board, BoardError, Game, Rules, placements
from tetris.bots import play_piece

MARATHON = Rules.preset("marathon")
NO_180 = MARATHON.changed(rotate_180=False)
ORACLE = [json.loads(line) for line in (DATA / "placements.jsonl").read_text().splitlines()]
RULE_SETS = [
    *map(Rules.preset, ["marathon", "classic", "rainbow", "pentomino", "tromino"]),
    MARATHON.changed(width=4, height=6, hidden_rows=2),
    MARATHON.changed(width=17, height=9, rotate_ccw=False, spawn="inside"),
    Rules.preset("pentomino").changed(width=5, height=8, hidden_rows=3),
]


def written(placement):
    words = [f"{x},{y}" for x, y in sorted(placement.cells)]
    return " ".join(words + [placement.spin] * (placement.spin != "none"))


@pytest.mark.parametrize("case", ORACLE)
def test_another_program_lists_the_same_placements(case):
    found = placements(Board.parse("\n".join(case["board"])), case["piece"], NO_180)
    assert sorted(map(written, found)) == sorted(case["placements"])


def paths(board, queue, rules):
    distinct = {frozenset(p.cells): p for p in placements(board, queue[0], rules)}.values()
    return sum(paths(p.board, queue[1:], rules) for p in distinct) if queue[1:] else len(distinct)


@pytest.mark.parametrize(
    ("queue", "without_180", "with_180"),
    [("I", 17, 17), ("IO", 153, 153), ("IOL", 5266, 5266), ("IOLJ", 188_374, 188_561)],
)
def test_move_counts(queue, without_180, with_180):
    assert [paths(Board.empty(), queue, rules) for rules in (NO_180, MARATHON)] == [
        without_180,
        with_180,
    ]


def random_cases(rules, count):
    dice = random.Random(count)
    for _ in range(count):
        density, rows = dice.uniform(0.1, 0.6), []
        for _ in range(dice.randrange(rules.height + min(2, rules.hidden_rows) + 1)):
            row = ["#" if dice.random() < density else "." for _ in range(rules.width)]
            row[dice.randrange(rules.width)] = "."
            rows.append("".join(row))
        names = [shape.name for shape in rules.shapes]
        yield rules.fitted(Board.parse("\n".join(rows))), dice.choice(names + names[-2:-1] * 3)


@pytest.mark.parametrize("rules", RULE_SETS, ids=repr)
def test_the_plain_search_agrees(rules):
    for board, name in random_cases(rules, 120):
        found = [(frozenset(p.cells), p.spin) for p in placements(board, name, rules)]
        assert len(found) == len(set(found))
        assert set(found) == plain_placements(board, name, rules), (name, str(board))


@pytest.mark.parametrize("rules", RULE_SETS, ids=repr)
def test_each_path_plays_through_a_real_game(rules):
    for board, name in random_cases(rules, 14):
        for placement in placements(board, name, rules):
            game = Game(rules, board=board, queue=name)
            [lock] = locks(play_piece(game, lambda view, chosen=placement: chosen))
            assert (set(lock.piece.cells), lock.clear.spin) == (
                set(placement.cells),
                placement.spin,
            )
            assert (game.board, game.lines) == (placement.board, placement.lines)


def test_a_board_of_another_width_is_refused():
    with pytest.raises(BoardError, match="4 wide"):
        placements(Board.parse("#..."), "T", MARATHON)
