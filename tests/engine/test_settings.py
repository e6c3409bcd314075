"""Each setting has its effect. Those of the presets' table also have tests under their topics."""

import pytest

from tests.support.scenario import column, drawn, locks, ms_until_lock, play, start
from tetris import Rules, events

DOUBLE = "####..####\n" * 2 + "#########."


def after(script, queue="OO", board="", **settings):
    game = start(queue, board, **settings)
    play(game, script)
    return game


@pytest.mark.parametrize(
    ("key", "word"),
    [("hold", "hold"), ("hard_drop", "hard_drop"), ("rotate_ccw", "ccw"), ("rotate_180", "half")],
)
def test_a_button_can_be_switched_off(key, word):
    assert play(start(), word) != []
    assert play(start(**{key: False}), word) == []


def test_the_field():
    assert column(after("right*20", width=15)) == 13
    assert start("O", spawn="inside").piece.bottom == 18
    assert column(start("O", spawn_column=1)) == 1
    tower = "...####...\n" * 20
    assert isinstance(play(start("I", tower), "cw")[0], events.Turned)
    assert play(start("I", "#########.\n" * 20, hidden_rows=2), "cw") == [events.TurnRefused()]


def test_what_the_player_is_shown():
    game = start(ghost=False, previews=2, name="Mine", description="My rules")
    assert (game.ghost, len(game.previews)) == (None, 2)
    assert (game.rules.name, game.rules.description) == ("Mine", "My rules")


@pytest.mark.parametrize(
    ("settings", "ms"),
    [
        ({"speed_percent": 200}, 19 * 500 + 500),
        ({"row_us": [100_000]}, 19 * 100 + 500),
        ({"start_level": 2}, 19 * 793 + 500),
        ({"lock_delay_ms": 0}, 19 * 1000),
        ({"locking": "blocked"}, 20 * 1000),
    ],
)
def test_how_long_a_piece_takes(settings, ms):
    assert ms_until_lock(start("O", **settings)) == ms


def test_without_gravity_only_drops_move_a_piece_down():
    game = start("O", gravity=False)
    assert play(game, "60000ms") == []
    assert len(play(game, "+soft_drop 100ms")) == 3


def test_levels_and_what_the_speed_follows():
    assert after("hard_drop", board=DOUBLE, lines_per_level=1).level == 3
    assert Rules.preset("marathon").changed(speed_by="lines").row_us_at(1) == 793_000


def test_clear_delay():
    assert after("hard_drop 39ms", board=DOUBLE, clear_delay_ms=40).piece is None
    assert after("hard_drop 40ms", board=DOUBLE, clear_delay_ms=40).piece.name == "O"


@pytest.mark.parametrize(
    ("scoring", "points"),
    [
        ({}, [1600, 2400 + 100 + 6400]),
        ({"lines": [0, 7]}, [14, 20 + 100 + 6400]),
        ({"times_level": False}, [800, 1200 + 50 + 3200]),
        ({"back_to_back_percent": 200}, [1600, 3200 + 100 + 6400]),
        ({"combo": 1, "perfect_back_to_back": 5}, [1600, 2400 + 2 + 10]),
        ({"piece": 3, "square": 1}, [1686, 8900 + 86]),
    ],
)
def test_scoring_two_quads_at_level_two(scoring, points):
    game = start("II", "####.#####\n" * 8, start_level=2, scoring=scoring)
    assert [lock.points for lock in locks(play(game, "ccw hard_drop " * 2))] == points


def test_scoring_drops_spins_and_perfect_clears():
    assert after("soft_drop hard_drop", scoring={"soft_drop": 1000, "hard_drop": 1}).score == 1018
    scoring = {"soft_drop": 0, "hard_drop": 0, "mini": [7], "t_spin": [9], "perfect": [11]}
    mini = "soft_drop_to_floor left*3 cw hard_drop"
    assert after(mini, "T", ".#########", scoring=scoring).score == 7
    slot = "####......\n###...####\n####.#####"
    assert after("cw soft_drop_to_floor cw hard_drop", "T", slot, scoring=scoring).score == 9
    assert after("hard_drop", "I", "###....###", scoring=scoring).score == 111


def test_a_piece_with_no_colour_takes_one_from_the_palette():
    rules = start(pieces={"A": {"shape": "#"}}, palette=["#ABC"], colours={"garbage": "#123"}).rules
    assert (dict(rules.colours)["A"], dict(rules.colours)["#"]) == ("#aabbcc", "#112233")


def test_a_drawn_piece_turns_in_its_box():
    game = after("cw", "V", pieces={"V": {"shape": "#.\n##"}})
    assert set(game.piece.cells) == drawn("##/#.", left=4, top=20)


def test_a_changed_kick_list_also_serves_its_reverse():
    kicks = {"srs": {"0-R": [[-3, 0]]}}
    assert play(start("T", kicks=kicks), "cw left*4 ccw")[-1] == events.Turned((3, 0))


def test_the_pentomino_preset_has_all_eighteen_on_a_bigger_field():
    def outline(cells):
        left, bottom = min(x for x, _ in cells), min(y for _, y in cells)
        return frozenset((x - left, y - bottom) for x, y in cells)

    rules = Rules.preset("pentomino")
    forms = {outline(form.cells) for shape in rules.shapes for form in shape.rotations}
    assert (rules.width, rules.height, len(rules.shapes)) == (12, 24, 18)
    assert {len(form) for form in forms} == {5}
    assert len(forms) == 63  # the number of fixed pentominoes


def test_a_pentomino_clears_five_lines():
    game = start("I", "#####.######\n" * 5 + "###########.", "pentomino")
    [lock] = locks(play(game, "cw hard_drop"))
    assert (lock.clear.lines, lock.points) == (5, 1500)
