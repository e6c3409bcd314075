"""Drills are read from their files, and dealt bags that can finish them."""

from itertools import permutations

import pytest

from tests.support.scenario import DATA, locks, play, start
from tetris import Game, Replay, Spin
from tetris.drills import Drill, DrillError, deal
from tetris.drills.dealing import RULES
from tetris.drills.progress import progress
from tetris.puzzles import Outcome, Puzzle, solve, solving
from tetris.search.reach import Reach
from tetris_web.builder import drills
from tetris_web.builder.config import SiteConfig

SHIPPED = drills.sources(SiteConfig())
FROZEN = (DATA / "drill-v1.toml").read_text("utf-8")
CLEARS = {"tki": [(2, Spin.FULL)], "dt": [(2, Spin.FULL), (3, Spin.FULL)]}


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("name", SHIPPED)
def test_every_deal_is_whole_bags_and_can_be_finished_with_real_keys(name, mirrored):
    drill = Drill.from_toml(SHIPPED[name])
    deals = [deal(drill.mirrored() if mirrored else drill, seed) for seed in range(6)]
    assert len({each.queue for each in deals}) > 3
    for each in deals:
        bags = [sorted(each.queue[n : n + 7]) for n in range(0, len(each.queue), 7)]
        assert bags == [list("IJLOSTZ")] * len(drill.bags)
        game, locked = Game(RULES, queue=each.queue), []
        for placement in each.way:
            assert not progress(each, locked).finished
            locked += locks(
                game.place(placement._replace(hold=placement.piece.name != game.piece.name))
            )
        assert progress(each, locked) == ((), False)
        clears = [(lock.clear.lines, lock.clear.spin) for lock in locked if lock.clear.lines]
        assert clears == CLEARS[name] if name in CLEARS else not game.board.rows


def test_the_outline_depends_on_the_bag_and_the_mirror_swaps_sides():
    tki = Drill.from_toml(SHIPPED["tki"])
    assert len({deal(tki, seed).steps[0].outline["J"] for seed in range(30)}) == 2
    assert (9, 2) in deal(tki.mirrored(), 0).steps[0].outline["J"]
    assert tki.mirrored().mirrored() == tki


def test_a_piece_off_the_outline_is_a_miss():
    dealt = deal(Drill.from_toml(FROZEN), 0)
    game = Game(RULES, queue=dealt.queue)
    assert progress(dealt, locks(play(game, "half hard_drop"))).missed


def test_a_file_as_people_save_it_reads_the_same():
    messy = "\ufeff" + FROZEN.replace("\n", " \r\n").replace("goal", "Goal").replace("IIII", "iiii")
    assert Drill.from_toml(messy) == Drill.from_toml(FROZEN)
    assert Drill.from_toml(FROZEN).name == "Left slot"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("version = 1", "version = 2", "needs a newer Fourfold"),
        ("shapes", "shape", "bag 1: shape = .*Did you mean shapes"),
        ("[[bag]]", "[bag]", "each headed"),
        ("LL.IIIISOO", "LL.III.SOO", "bag 1, shape 1: its I cells are not one I piece"),
        ("LL.IIIISOO", "LL.IIIISO", "row 4 is 9 wide"),
        ("LL.IIIISOO", "LLTIIIISOO", "full row"),
        ("IIII", "QQQQ", "it has 'Q'"),
        ("tspin:2", "win", "bag 1: the goal is 'win'"),
    ],
)
def test_a_mistake_is_named(old, new, message):
    with pytest.raises(DrillError, match=message):
        Drill.from_toml(FROZEN.replace(old, new))


def test_a_shape_that_floats_is_never_dealt():
    drill = Drill.from_toml('name = "Air"\n[[bag]]\nshapes = ["OO......../OO......../.........."]')
    with pytest.raises(DrillError, match="bag 1 could not be finished"):
        deal(drill, 0)


# As knewjade's solution-finder and the opener guides publish them.
@pytest.mark.parametrize(
    ("board", "first", "solved"),
    [
        ("XXXXX....X/XXXXXX...X/XXXXXXX..X/XXXXXX...X", "", 514),
        ("XXX.....XX/XXX....XXX/XXX...XXXX/XXX....XXX", "I", 711),
    ],
)
def test_perfect_clears_are_counted_as_other_programs_count_them(board, first, solved):
    shared = Puzzle.parse(board, "I", "perfect").rules.changed(rotate_180=False)
    outcomes = []
    for four in permutations("IJLOSTZ", 4):
        puzzle = Puzzle.parse(board, first + "".join(four), "perfect")
        vars(puzzle)["rules"] = shared  # in place of its own, which allow a half turn
        outcomes.append(solve(puzzle).outcome)
    assert outcomes.count(Outcome.SOLVED) == solved == 840 - outcomes.count(Outcome.NO_SOLUTION)


def test_a_piece_that_has_just_come_out_of_hold_must_go_first():
    puzzle = Puzzle.parse("########../########..", "SO", "perfect")
    assert solve(puzzle).outcome is Outcome.SOLVED
    assert list(solving(puzzle, can_hold=False))[-1].outcome is Outcome.NO_SOLUTION


def test_a_queue_can_start_with_a_piece_in_hold():
    game = start("[t] IO")
    assert (game.held.name, game.piece.name, game.previews[0].name) == ("T", "I", "O")
    play(game, "hold hard_drop")
    assert str(Replay.decode(game.replay().encode()).play().board) == "....T.....\n...TTT...."
    with pytest.raises(ValueError, match="rules have none"):
        start("[T]I", hold=False)


@pytest.fixture
def searches(monkeypatch):
    """List the boards on which landings are found, which is what a deal spends its time on."""
    boards, landings_within = [], Reach.landings_within

    def counted(reach, moves, bits, start=None):
        boards.append(bits)
        return landings_within(reach, moves, bits, start)

    monkeypatch.setattr(Reach, "landings_within", counted)
    return boards


def test_a_perfect_clear_in_the_first_bag_is_refused_with_no_search(searches):
    with pytest.raises(DrillError, match="bag 1 cannot end in a perfect clear"):
        deal(Drill.from_toml('name = "Hope"\n[[bag]]\ngoal = "perfect"'), 0)
    assert searches == []


def test_a_shape_that_no_order_builds_is_not_tried_with_every_bag(searches):
    shape = ".......TTT/........T./L.J......./L.JJJ...OO/LLIIII..OO"
    drill = Drill.from_toml(f'name = "Air"\n[[bag]]\nshapes = ["{shape}"]')
    with pytest.raises(DrillError, match="bag 1 could not be finished"):
        deal(drill, 0)
    assert 0 < len(searches) <= 5 * 2**5


def test_the_search_for_a_later_goal_has_a_budget(searches, monkeypatch):
    monkeypatch.setattr("tetris.drills.dealing.DEAL_BUDGET", 20_000)
    drill = Drill.from_toml('name = "A"\n[[bag]]\ngoal = "lines:1"\n[[bag]]\ngoal = "tspin:3"')
    with pytest.raises(DrillError, match="bag 2 could not be finished"):
        deal(drill, 0)
    assert len(searches) < 2000
