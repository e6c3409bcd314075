"""New game, Restart and Delete each mean one thing, and no single press destroys a long game."""

import pytest

from tests.support.scheduler import finish
from tests.support.staging import played, saved, settings
from tests.support.storage import Tab
from tests.support.visit import Visit
from tetris import Button, Replay
from tetris_web.app.modes.days import DAY_MS
from tetris_web.app.shell.platform import Frame
from tetris_web.app.ui.resuming import resume_game
from tetris_web.binding.controls import Command

DROP = Button.HARD_DROP
LONG = played("marathon", 30, piece_ms=2100)


def listed(page):
    """Return each game in Saved games, as its pieces and its status."""
    tab = Tab(page.storage)
    games = (
        (Replay.decode(finish(tab.saves.replays(save))[0]).play().pieces, str(save.status))
        for save in tab.saves.listed()
    )
    return sorted(games)


def test_a_new_game_leaves_the_saved_one_to_be_resumed():
    page = Visit("?mode=marathon", saved("marathon", LONG))
    page.app.home()
    assert page.scene.other_game == "New game"
    page.scene.start(resume=False)
    page.wait(1000)
    page.pause()
    assert listed(page) == [(0, "open"), (30, "open")]


def test_a_long_game_outlasts_any_number_of_restarts_and_is_not_offered_again():
    page = Visit("?mode=marathon", saved("marathon", LONG))
    page.scene.restart()
    assert page.notices == ["The game that you left is in Saved games."]
    for _ in range(3):
        page.tap(DROP)
        page.scene.restart()
    page.top_out()
    page.app.home()
    assert (listed(page), page.scene.resumes) == ([(1, "dropped"), (30, "restarted")], False)
    resume_game(page.app, next(s for s in page.data.saves.all() if s.status == "restarted"))
    assert (page.game.board, page.game.time_ms) == (LONG.board, LONG.time_ms)


def test_a_sprinter_restarts_with_one_key_and_leaves_only_the_last_try():
    page = Visit("?mode=sprint", settings(restart="tap"))
    page.start()
    for pieces in (3, 1, 2, 0):
        page.tap(*[DROP] * pieces, Command.RESTART)
        assert (page.screen, page.game.pieces) == ("countdown", 0)
        page.wait(1200)
    assert (listed(page), page.notices) == ([(2, "dropped")], [])


def test_a_match_that_is_given_up_for_a_new_one_keeps_its_tally_in_the_list():
    page = Visit("?mode=versus", settings(first_to="3"))
    page.start()
    page.top_out()
    for _ in range(2):
        page.scene.restart()
        page.wait(1200)
        page.tap(DROP)
    [match] = [save for save in page.data.saves.all() if save.status == "restarted"]
    resume_game(page.app, match)
    assert page.scene.tallies == ["0–1", "1–0"]


def post(address, stored, **options):
    """Open a post whose script sends `restart` as soon as its game is ready."""
    page = Visit(address, stored, frame=Frame.FOCUSED, **options)
    page.navigator.obey("restart")
    page.wait(5000)
    return page


def test_a_posts_restart_starts_a_game_and_leaves_the_readers_as_the_one_to_resume():
    stored = saved("marathon", LONG)
    for date_ms in range(3):
        page = post("?mode=marathon", stored, date_ms=date_ms)
        assert (page.screen, page.game.pieces) == ("playing", 0)
        page.scene.pause()
        stored = page.storage
    assert listed(page) == [(30, "open")]
    assert Visit("?mode=marathon", stored).game.replay() == LONG.replay()
    Visit("", stored, date_ms=2 * DAY_MS).wait(100)
    assert len(page.data.saves.all()) == 1


def test_a_game_that_a_post_began_is_the_readers_once_they_play_it():
    page = post("?mode=marathon", {})
    page.tap(DROP)
    page.navigator.obey("restart")
    assert listed(page) == [(1, "open")]


@pytest.mark.parametrize("is_begun", [False, True])
def test_a_post_cannot_run_the_clock_of_a_dailys_first_attempt(is_begun):
    game = played("daily", 8, seed=19700101)
    page = post("?mode=daily", saved("daily", game) if is_begun else {})
    for order in ("resume", "restart", "pause", "resume"):
        page.navigator.obey(order)
        page.wait(5000)
    assert (page.screen, page.game.time_ms) == ("paused", 4000 * is_begun)
    page.start()
    page.navigator.obey("pause")
    page.navigator.obey("resume")
    assert (page.screen, page.scene.is_first_attempt) == ("countdown", True)
    assert page.records("daily", "latest") == []
