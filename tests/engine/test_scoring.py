"""Clears, spins, streaks and drops earn the points that the rules give."""

import pytest

from tests.support.scenario import last_clear, locks, play, start
from tetris import Clear, Spin, events

WELL = ".#########\n"
FLOOR = "#########.\n"
INTO_WELL = " cw left*5 hard_drop "
ASIDE = " right*4 hard_drop "

T_SLOT = "####...... ###...#### ####.#####"
INTO_SLOT = " cw soft_drop_to_floor cw hard_drop "
INTO_CORNER = "soft_drop_to_floor left*3 cw hard_drop"
UNDER_ROOF = "soft_drop_to_floor left*2 cw hard_drop"


def rows(text):
    return "\n".join(text.split())


# The piece, the board, the moves, what they do, and the points at level 1.
TABLE = [
    ("I", "", INTO_WELL, Clear(), 0),
    ("I", WELL + FLOOR, INTO_WELL, Clear(1), 100),
    ("I", WELL * 2 + FLOOR, INTO_WELL, Clear(2), 300),
    ("I", WELL * 3 + FLOOR, INTO_WELL, Clear(3), 500),
    ("I", WELL * 4 + FLOOR, INTO_WELL, Clear(4), 800),
    ("T", ".########.", INTO_CORNER, Clear(0, Spin.MINI), 100),
    ("T", WELL, INTO_CORNER, Clear(1, Spin.MINI), 200),
    (
        "T",
        "##........ .......... #......... #..####### #.########",
        "half soft_drop_to_floor left*3 ccw hard_drop",
        Clear(2, Spin.MINI),
        400,
    ),
    ("T", "####...... ###...###. ####.####.", INTO_SLOT, Clear(0, Spin.FULL), 400),
    ("T", "####...... ###...###. ####.#####", INTO_SLOT, Clear(1, Spin.FULL), 800),
    ("T", T_SLOT, INTO_SLOT, Clear(2, Spin.FULL), 1200),
    (
        "T",
        "##........ #......... #.######## #..####### #.########",
        UNDER_ROOF,
        Clear(3, Spin.FULL),
        1600,
    ),
    ("I", "###....###", "hard_drop", Clear(1, perfect=True), 100 + 800),
    ("O", "####..#### ####..####", "hard_drop", Clear(2, perfect=True), 300 + 1200),
    ("J", "####..#### ####.##### ####.#####", "cw hard_drop", Clear(3, perfect=True), 500 + 1800),
    ("I", WELL * 4, INTO_WELL, Clear(4, perfect=True), 800 + 2000),
]


@pytest.mark.parametrize("level", [1, 3])
@pytest.mark.parametrize(("piece", "board", "script", "clear", "points"), TABLE)
def test_every_row_of_the_table(piece, board, script, clear, points, level):
    [lock] = locks(play(start(piece, rows(board), start_level=level), script))
    assert (lock.clear, lock.points) == (clear, points * level)


def points(game, script):
    return [lock.points for lock in locks(play(game, script))]


def test_back_to_back_outlasts_a_piece_that_clears_nothing():
    game = start("IOI", WELL * 8 + FLOOR)
    assert points(game, INTO_WELL + ASIDE + INTO_WELL) == [800, 0, 1200]


def test_a_spin_that_clears_starts_back_to_back():
    game = start("TOI", rows(T_SLOT + " ####.#####" * 4 + " #########."))
    assert points(game, INTO_SLOT + ASIDE + "ccw hard_drop") == [1200, 0, 1200]


def test_a_spin_that_clears_earns_back_to_back():
    game = start("IT", "#########.\n" * 4 + WELL)
    script = "cw right*4 hard_drop " + INTO_CORNER
    assert points(game, script) == [800, 300 + 50]


def test_a_plain_clear_breaks_back_to_back():
    game = start("IOI", "#########.\n" * 4 + "..########\n" * 2 + "#########.\n" * 4 + WELL)
    quad = " cw right*4 hard_drop "
    assert points(game, quad + "left*4 hard_drop" + quad) == [800, 300 + 50, 800 + 100]


def test_a_back_to_back_perfect_quad():
    game = start("II", WELL * 8)
    assert points(game, INTO_WELL * 2) == [800, 1200 + 50 + 3200]


def test_a_combo_grows_until_a_piece_clears_nothing():
    game = start("OOOIO", "####..####\n" * 8 + FLOOR)
    script = "hard_drop*3 left*3 hard_drop hard_drop"
    assert points(game, script) == [300, 350, 400, 0, 300]


def test_drops_score_by_the_row_whatever_the_level():
    game = start("T", start_level=5)
    play(game, "soft_drop*4 hard_drop")
    assert game.score == 4 * 1 + 15 * 2


def test_a_clear_scores_at_the_level_before_it():
    game = start("OOOOOO", "####..####\n" * 12 + FLOOR)
    happened = play(game, "hard_drop*6")
    assert [lock.points for lock in locks(happened)] == [300, 350, 400, 450, 500, 550 * 2]
    assert [event for event in happened if isinstance(event, events.LevelUp)] == [events.LevelUp(2)]


@pytest.mark.parametrize(("lines", "level"), [(0, 3), (29, 3), (30, 4), (250, 26)])
def test_the_level_is_the_starting_one_until_the_lines_pass_it(lines, level):
    assert start(start_level=3).rules.level_at(lines) == level


def test_the_last_kick_makes_a_mini_full():
    game = start("T", rows("##........ #......... #.######## #..####### #..#######"))
    assert last_clear(play(game, UNDER_ROOF)) == Clear(2, Spin.FULL)


def test_two_corners_are_not_a_spin():
    game = start("T", rows("###...#### ####.#####"))
    assert last_clear(play(game, INTO_SLOT)) == Clear(2, perfect=True)


def test_the_floor_counts_as_corners():
    game = start("T", rows("#..#...... .........."))
    script = "cw left*3 soft_drop_to_floor ccw hard_drop"
    assert last_clear(play(game, script)) == Clear(0, Spin.MINI)


def test_a_fall_cancels_a_spin():
    assert last_clear(play(start("T", WELL), "cw left*4 hard_drop")) == Clear(1)
    assert last_clear(play(start("T", WELL), "cw left*4 soft_drop_to_floor 500ms")) == Clear(1)


def test_a_shift_cancels_a_spin():
    game = start("T", rows("#..#...... .........."))
    script = "cw left*3 soft_drop_to_floor ccw left hard_drop"
    assert last_clear(play(game, script)) == Clear()


def test_a_spin_outlasts_blocked_moves_and_the_lock_delay():
    script = "cw soft_drop_to_floor cw left soft_drop 500ms"
    assert last_clear(play(start("T", rows(T_SLOT)), script)) == Clear(2, Spin.FULL)
