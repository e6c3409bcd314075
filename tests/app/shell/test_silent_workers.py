"""A worker that the browser ends sends no event. Whoever was waiting for it is told."""

import pytest

from tests.support.staging import played
from tests.support.visit import Visit
from tetris_web.binding.controls import Command

SILENT = "The bot stopped answering. Try again."


def test_a_match_pauses_and_goes_on_with_a_new_worker():
    page = Visit("?mode=versus&opponent=5")
    page.start()
    page.wait(1000)
    page.workers[0].stop()
    page.wait(11_000)
    assert (page.screen, page.notices) == ("paused", [SILENT])
    pieces = page.scene.games[1].pieces
    page.start()
    page.wait(2000)
    assert (page.screen, page.scene.games[1].pieces > pieces) == ("playing", True)


@pytest.mark.parametrize("presses", [1, 9])
def test_a_hint_fails_however_often_it_is_asked_for_and_the_next_one_works(presses):
    page = Visit("?mode=zen")
    page.start()
    page.tap(Command.HINT)
    page.workers[0].stop()
    for second in range(1, 11):
        page.wait(1000)
        page.tap(*[Command.HINT] * (second < presses))
    assert (page.screen, page.notices[-1]) == ("paused", SILENT)
    page.start()
    page.tap(Command.HINT)
    page.wait(100)
    assert len(page.scene.hints.cells) == 4


@pytest.mark.parametrize("address", ["?watch=3", "?watch=3&opponent=2"])
def test_a_watched_bot_pauses_and_goes_on(address):
    page = Visit(address)
    page.wait(3000)
    page.workers[-1].stop()
    page.wait(12_000)
    assert (page.scene.running, page.scene.status) == (False, SILENT)
    pieces = page.scene.games[-1].pieces
    page.scene.confirm()
    page.wait(3000)
    assert (page.scene.status, page.scene.games[-1].pieces > pieces > 0) == ("", True)


def test_a_review_says_so_and_can_be_tried_again():
    page = Visit("#replay=" + played("marathon", 3).replay().encode())
    page.scene.review()
    page.workers[0].stop()
    page.wait(20_000)
    assert page.scene.remark == "The coach stopped answering. Press Review to try again."
    page.scene.review()
    page.wait(60_000)
    assert (page.scene.findings.whole, page.scene.problem) == (True, "")


def test_neither_a_slow_start_nor_a_pause_nor_a_sleep_is_silence():
    page = Visit("?mode=versus&opponent=1")
    page.thinking_ms = 40_000
    page.scene.confirm()
    page.workers[0].is_up, page.thinking_ms = False, 5
    page.wait(40_000)
    page.workers[0].is_up = True
    page.wait(3000)
    page.pause()
    page.wait(60_000)
    page.start()
    page.thinking_ms = 3_602_000
    page.wait(3000)
    page.pause()
    page.now += 3_600_000
    page.wait(20_000)
    assert (page.notices, len(page.workers)) == ([], 1)
