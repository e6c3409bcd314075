import pytest

from tetris import Button, Game, Rules
from tetris_web.app.driver import LONGEST_GAP_MS, Driver


def started(at_ms=1000.25):
    driver = Driver(Game(Rules.preset("marathon"), queue="TTT"), lambda events: None)
    driver.start(at_ms)
    return driver


def left_edge(driver):
    return min(x for x, _ in driver.game.piece.cells)


def played_at(hertz):
    driver = started()
    steps = [(1000.25 + 1000 * frame / hertz, driver.tick, ()) for frame in range(5 * hertz + 1)]
    steps += [
        (1100.5, driver.press, ("key", Button.LEFT)),
        (1270.5, driver.release, ("key",)),
        (3001.0, driver.press, ("key", Button.RIGHT)),
        (3002.5, driver.release, ("key",)),
    ]
    for at_ms, call, arguments in sorted(steps, key=lambda step: step[0]):
        call(*arguments, at_ms)
    return driver.game


@pytest.mark.parametrize("hertz", [30, 60, 144])
def test_the_frame_rate_changes_nothing(hertz):
    game = played_at(hertz)
    assert game.time_ms == 5000
    assert sorted(game.piece.cells) == [(2, 14), (3, 14), (3, 15), (4, 14)]
    assert game.replay() == played_at(1000).replay()


def test_an_input_older_than_the_last_frame_still_counts_and_time_never_runs_back():
    driver = started()
    driver.tick(1500.25)
    driver.press("key", Button.LEFT, 1490)
    assert (driver.game.time_ms, left_edge(driver)) == (500, 2)


def test_a_button_stays_down_until_its_last_key_comes_up():
    driver = started(0)
    driver.press("key", Button.RIGHT, 0)
    driver.press("finger", Button.RIGHT, 0)
    driver.release("key", 10)
    driver.tick(150)
    assert left_edge(driver) == 6


def test_stopping_lets_go_of_every_button_and_stops_the_clock():
    driver = started(0)
    driver.press("key", Button.LEFT, 0)
    driver.stop(100)
    driver.tick(900)
    driver.start(5000)
    driver.tick(5500)
    assert (driver.game.time_ms, left_edge(driver)) == (600, 2)


def test_a_sleeping_machine_does_not_lose_the_game():
    driver = started(0)
    driver.tick(3_600_000)
    assert driver.game.time_ms == LONGEST_GAP_MS


def counting_down():
    return Driver(Game(Rules.preset("sprint"), queue="TTT"), lambda events: None)


@pytest.mark.parametrize(("held_ms", "edge"), [(1000, 0), (50, 2), (49, 3)])
def test_a_direction_held_in_the_countdown_charges_for_as_long(held_ms, edge):
    driver = counting_down()
    driver.press("key", Button.LEFT, 1200 - held_ms)
    assert left_edge(driver) == 3
    driver.start(1200)
    driver.tick(1300)
    assert left_edge(driver) == edge
    assert driver.game.replay().play().piece == driver.game.piece


def test_taps_and_drops_in_the_countdown_do_nothing():
    driver = counting_down()
    driver.press("left", Button.LEFT, 0)
    driver.release("left", 500)
    driver.press("space", Button.HARD_DROP, 600)
    driver.start(1200)
    driver.tick(1500)
    assert (driver.game.pieces, left_edge(driver)) == (0, 3)
