"""A notice lasts as long as it should while the page goes from scene to scene."""

import pytest

from tests.support.visit import COUNTDOWN_MS, Visit
from tetris_web.app.shell.notices import GLANCE_MS, NOTICE_MS
from tetris_web.app.ui.waiting import Waiting


@pytest.fixture
def page():
    return Visit("?mode=zen")


@pytest.fixture
def notices(page):
    return page.app.notices


def test_a_notice_replaces_the_last_and_goes_after_its_own_while(page, notices):
    notices.show("One.")
    page.wait(NOTICE_MS - 1)
    notices.show("Two.")
    page.wait(NOTICE_MS - 1)
    assert page.drawn_notices == ["One.", "Two."]
    page.wait(1)
    assert page.drawn_notices == ["One.", "Two.", ""]


def test_a_notice_goes_with_its_scene_but_outlasts_a_wait(page, notices):
    notices.show("On the title.")
    page.navigator.open(Waiting(page.app, "", page.app.home))
    notices.show("For the game.")
    page.app.play_selected()
    assert page.drawn_notices[:2] == ["On the title.", ""]
    assert notices.text == "For the game."
    page.app.home()
    assert notices.text == ""


def test_what_a_restart_says_is_for_the_next_game_however_late_that_opens(page, notices):
    page.app.play_selected()
    notices.show("About this game.")
    page.scene.restart()
    assert notices.text == ""
    notices.show("Given up.", for_next=True)
    page.wait(100)  # as a Daily must first read its day's records
    page.app.play_selected()
    assert notices.text == "Given up."


def test_only_the_notice_that_is_named_is_withdrawn_and_never_a_warning(notices):
    notices.show("Failed.")
    notices.withdraw("Downloading…")
    assert notices.text == "Failed."
    notices.withdraw()
    assert notices.text == ""
    notices.warn("full", "Full.")
    notices.withdraw()
    assert notices.text == "Full."


def test_blocked_storage_is_said_once_at_the_first_game(page, notices):
    notices.warn("forbidden", "Blocked.")
    page.app.home()
    assert page.notices == []
    page.app.play_selected()
    assert notices.text == "Blocked."
    page.wait(GLANCE_MS)
    page.app.play_selected()
    assert notices.text == ""


def test_no_warning_is_lost_before_it_could_be_read(page, notices):
    notices.warn("damaged", "Damaged.")
    notices.warn("newer", "Newer.")
    page.app.play_selected()
    assert notices.text == "Damaged. Newer."


def test_a_notice_goes_at_a_pause_at_a_resume_and_at_the_result():
    page = Visit("?mode=marathon")
    notices = page.app.notices
    page.start()
    for change in (page.pause, page.start, page.top_out):
        notices.show("About this screen.")
        page.wait(1)
        change()
        assert notices.text == ""


def test_a_notice_lasts_from_the_countdown_into_play():
    page = Visit("?mode=sprint")
    page.scene.confirm()
    page.app.notices.show("Gamepad connected.")
    page.wait(COUNTDOWN_MS)
    assert (page.screen, page.app.notices.text) == ("playing", "Gamepad connected.")


def test_the_reason_for_a_pause_is_said_on_the_pause_screen_and_no_further(page, notices):
    page.start()
    notices.show("Gamepad disconnected.")
    page.scene.pause()
    page.wait(100)
    assert notices.text == "Gamepad disconnected."
    page.scene.resume()
    assert notices.text == ""


def test_a_notice_goes_when_a_dialog_opens(page, notices):
    notices.show("On the title.")
    page.go("settings.open")
    assert notices.text == ""


def test_a_warning_outlasts_a_pause(page, notices):
    page.start()
    notices.warn("full", "Full.")
    page.wait(GLANCE_MS)
    page.pause()
    assert notices.text == "Full."


def test_a_warning_that_a_notice_displaces_unread_comes_back_once(page, notices):
    notices.warn("full", "Full.")
    notices.show("Gamepad connected.")
    page.wait(3 * NOTICE_MS)
    assert page.drawn_notices == ["Full.", "Gamepad connected.", "", "Full.", ""]
