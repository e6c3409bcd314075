"""Goals, garbage to dig, Zen's undo and a page's own inputs work as the rules say."""

import pytest

from tests.support.scenario import column, play, start, state
from tetris import Button, Game, Handling, Replay, Rules, events
from tetris.replay.playback import Playback

TWO_LINES = "left*4 hard_drop left*2 hard_drop hard_drop right*2 hard_drop right*4 hard_drop "


def replayed(game):
    return state(Replay.decode(game.replay().encode()).play())


def test_sprint_ends_on_its_fortieth_line_to_the_millisecond():
    game = start("O" * 100, preset="sprint")
    play(game, (TWO_LINES + "101ms ") * 19)
    assert (game.lines, game.over, game.level) == (38, False, 1)
    play(game, "7ms " + TWO_LINES + "500ms")
    assert (game.lines, game.ending, game.time_ms) == (40, "goal", 19 * 101 + 7)
    assert replayed(game) == state(game)


def test_ultra_ends_after_two_minutes_exactly():
    game = start(preset="ultra", gravity=False)
    game.advance(119_999)
    assert not game.over
    assert game.advance(5000)[-1] == events.GameOver("time_up")
    assert game.time_ms == 120_000
    assert replayed(game) == state(game)


@pytest.mark.parametrize("seed", range(5))
def test_dig_starts_on_ten_rows_with_no_hole_above_another(seed):
    game = start(preset="dig", seed=seed)
    rows = str(game.board).splitlines()
    assert [row.count("#") for row in rows] == [9] * 10
    assert all(rows[y] != rows[y + 1] for y in range(9))
    assert game.previews == start(seed=seed).previews


def test_dig_ends_when_the_last_garbage_row_goes():
    game = start("II", "####.#####\n#####.####", preset="dig")
    play(game, "cw hard_drop")
    assert not game.over
    game = start("I", "J.........\n#####.####", preset="dig")
    play(game, "cw hard_drop")
    assert (game.ending, game.lines) == ("goal", 1)


def test_zen_wipes_the_stack_instead_of_ending():
    game = start(preset="zen")
    happened = play(game, "hard_drop*60")
    assert events.Wiped() in happened
    assert (game.over, game.pieces) == (False, 60)


def test_undo_takes_back_pieces_lines_and_holds_and_is_replayed():
    game = start("OOOOOTI", preset="zen")
    assert game.undo() == []
    positions = []
    for move in [*TWO_LINES.replace("drop ", "drop/").split("/")[:-1], "hold hard_drop"]:
        positions.append(state(game))
        play(game, move)
    for position in reversed(positions):
        game.undo()
        assert state(game) == position
    play(game, "hard_drop")
    assert replayed(game) == state(game)


def test_other_modes_have_no_undo():
    game = start()
    play(game, "hard_drop")
    assert (game.undo(), game.pieces) == ([], 1)


@pytest.mark.parametrize(("held_ms", "wait_ms"), [(100, 50), (150, 0), (10**9, 0)])
def test_a_charge_counts_towards_das_and_makes_no_tap(held_ms, wait_ms):
    game = start("T")
    game.charge(Button.LEFT, held_ms)
    if wait_ms:
        game.advance(wait_ms - 1)
        assert column(game) == 3
        game.advance(1)
    assert column(game) == 2
    assert replayed(game) == state(game)


def test_handling_can_change_in_mid_game():
    game = start("TT")
    play(game, "+left 160ms -left")
    game.set_handling(Handling(das_ms=20, arr_ms=0))
    play(game, "+right 20ms")
    assert column(game) == 7
    assert replayed(game) == state(game)


def test_a_copy_goes_its_own_way():
    game = Game(Rules.preset("zen"), seed=4)
    play(game, "hard_drop +left +soft_drop 100ms")
    before, twin = state(game), game.copy()
    script = "900ms -left cw hard_drop hold 2000ms"
    play(twin, script)
    twin.undo()
    assert state(game) == before
    play(game, script)
    game.undo()
    assert (state(game), game.replay()) == (state(twin), twin.replay())


def test_a_playback_stops_anywhere_with_the_game_as_it_was_then():
    game, states = start(seed=2), {}
    for script in ["100ms left", "250ms cw hard_drop", "1ms +right 700ms", "3000ms hold"]:
        play(game, script)
        states[game.time_ms] = state(game)
    playback = Playback(game.replay())
    bookmark = playback.copy()
    for time_ms, expected in states.items():
        playback.play_to(time_ms)
        assert state(playback.game) == expected
    assert (playback.finished, bookmark.finished, bookmark.game.pieces) == (True, False, 0)


@pytest.mark.parametrize(
    ("settings", "script", "quiet_ms"),
    [
        ({}, "300ms", 700),
        ({}, "+left 100ms", 50),
        ({}, "soft_drop_to_floor 120ms", 380),
        ({"gravity": False}, "", None),
        ({"gravity": False, "goal": {"time_ms": 900}}, "200ms", 700),
        ({"start_level": 2}, "1ms", 792),
    ],
)
def test_a_game_knows_how_long_nothing_will_happen(settings, script, quiet_ms):
    game = start("T", **settings)
    play(game, script)
    assert game.quiet_ms == quiet_ms
    assert game.advance((quiet_ms or 10**6) - 1) == []
    assert bool(game.advance(1)) == bool(quiet_ms)
