"""A round turns timestamps into the game's time, and goes through its phases."""

import pytest

from tests.support.scenario import column, play, start
from tetris import Button, events
from tetris.session import Person, Phase, Player, Round
from tetris.session.clock import LONGEST_GAP_MS


def started(at_ms=1000.25, countdown_ms=0, preset="marathon"):
    game = start("TTT", preset=preset)
    solo = Round(Person(game))
    solo.start(at_ms, countdown_ms)
    return solo, game


def played_at(hertz):
    solo, game = started()
    steps = [(1000.25 + 1000 * frame / hertz, solo.tick, ()) for frame in range(5 * hertz + 1)]
    steps += [
        (1100.5, solo.press, (Button.LEFT,)),
        (1270.5, solo.release, (Button.LEFT,)),
        (3001.0, solo.press, (Button.RIGHT,)),
        (3002.5, solo.release, (Button.RIGHT,)),
    ]
    for at_ms, call, arguments in sorted(steps, key=lambda step: step[0]):
        call(*arguments, at_ms)
    return game


@pytest.mark.parametrize("hertz", [30, 60, 144])
def test_the_frame_rate_changes_nothing(hertz):
    game = played_at(hertz)
    assert game.time_ms == 5000
    assert sorted(game.piece.cells) == [(2, 14), (3, 14), (3, 15), (4, 14)]
    assert game.replay() == played_at(1000).replay()


def test_an_input_older_than_the_last_frame_still_counts_and_time_never_runs_back():
    solo, game = started()
    solo.tick(1500.25)
    assert solo.press(Button.LEFT, 1490) == [(0, events.Shifted(-1))]
    assert (game.time_ms, column(game)) == (500, 2)


def test_a_button_stays_down_until_its_last_key_comes_up():
    solo, game = started(0)
    solo.press(Button.RIGHT, 0, source="key")
    solo.press(Button.RIGHT, 0, source="finger")
    solo.release(Button.RIGHT, 10, source="key")
    solo.tick(150)
    assert column(game) == 6


def test_pausing_lets_go_of_every_button_and_stops_the_clock():
    solo, game = started(0)
    solo.press(Button.LEFT, 0)
    solo.pause(100)
    solo.tap(Button.HARD_DROP, 900)
    solo.start(5000)
    solo.tick(5500)
    assert (game.time_ms, column(game), game.pieces) == (600, 2, 0)


def test_a_game_that_was_saved_with_a_key_down_resumes_with_it_up():
    game = start("T")
    play(game, "+left")
    solo = Round(Person(game))
    solo.start(0)
    solo.tick(500)
    assert column(game) == 2


def test_a_sleeping_machine_does_not_lose_the_game():
    solo, game = started(0)
    solo.tick(3_600_000)
    assert game.time_ms == LONGEST_GAP_MS


def test_sleeping_for_as_long_as_the_round_says_loses_no_time_even_if_woken_late():
    game, at_ms = start(gravity=False), 0
    solo = Round(Person(game))
    solo.start(0, countdown_ms=300)
    while at_ms < 10_000:
        solo.tick(at_ms := at_ms + solo.quiet_ms + 50)
    assert game.time_ms == at_ms - 300


@pytest.mark.parametrize(("held_ms", "edge"), [(1000, 0), (50, 2), (49, 3)])
def test_a_direction_held_in_the_countdown_charges_for_as_long(held_ms, edge):
    solo, game = started(0, countdown_ms=1200)
    solo.press(Button.LEFT, 1200 - held_ms)
    assert column(game) == 3
    solo.tick(1300)
    assert column(game) == edge
    assert game.replay().play().piece == game.piece


def test_taps_and_drops_in_the_countdown_do_nothing():
    solo, game = started(0, countdown_ms=1200)
    solo.press(Button.LEFT, 0)
    solo.release(Button.LEFT, 500)
    solo.press(Button.HARD_DROP, 600)
    solo.tick(1500)
    assert (game.pieces, column(game)) == (0, 3)


def test_the_phases():
    solo = Round(Person(game := start()))
    seen = [solo.phase]
    for step in (
        lambda: solo.start(0, countdown_ms=100),
        lambda: solo.pause(50),
        lambda: solo.start(60, countdown_ms=100),
        lambda: solo.tick(160),
        lambda: [solo.tap(Button.HARD_DROP, 170) for _ in range(30)],
        lambda: solo.start(200),
    ):
        step()
        seen.append(solo.phase)
    assert seen == ["paused", "countdown", "paused", "countdown", "playing", "over", "over"]
    assert game.time_ms == 10


def test_a_game_with_no_end_can_be_undone_and_finished():
    solo, game = started(0, preset="zen")
    solo.tap(Button.HARD_DROP, 10)
    assert (0, events.Undone()) in solo.undo(20)
    solo.finish(30)
    solo.start(40)
    assert (solo.phase, game.over, game.time_ms) == (Phase.OVER, False, 30)


def test_only_a_person_takes_input():
    with pytest.raises(ValueError, match="only a Person"):
        Round(Player(start())).press(Button.LEFT, 0)
