"""A browser with a profile on disk is killed, and the game opens whichever store is behind."""

import os
import shutil
import signal
from contextlib import suppress

import pytest

from tests.support.browser.chromium import FLAGS, THRIFT, installed_chromium
from tests.support.browser.player import READ_STORED, Player

SMALL, LARGE = "Default/Local Storage", "Default/IndexedDB"


class Profile:
    """This browser can be closed or killed, and started again on what it left on the disk."""

    def __init__(self, browser_type, folder, url):
        self._browser_type, self._url = browser_type, url
        self.folder, self._context = folder / "profile", None

    def open(self, query):
        self._context = self._browser_type.launch_persistent_context(
            self.folder,
            executable_path=installed_chromium(),
            args=FLAGS + THRIFT,
            service_workers="block",
        )
        player = Player(self._context.new_page())
        player.page.goto(self._url + query)
        player.until("s.screen !== 'loading' && s.screen !== 'restoring'")
        return player

    def close(self):
        if self._context:
            self._context.close()

    def kill(self):
        session = self._context.browser.new_browser_cdp_session()
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        with self._context.expect_event("close"):
            for process in processes:
                with suppress(ProcessLookupError):  # it went with its parent
                    os.kill(process["id"], getattr(signal, "SIGKILL", signal.SIGTERM))
        self._context = None

    def remember(self):
        shutil.copytree(self.folder, self.folder.with_name("earlier"), symlinks=True)

    def put_back(self, store):
        """Leave one store as it was when the profile was remembered."""
        shutil.rmtree(self.folder / store)
        shutil.copytree(self.folder.with_name("earlier") / store, self.folder / store)


@pytest.fixture
def profile(browser, tmp_path, site_url):
    yield (profile := Profile(browser.browser_type, tmp_path, site_url))
    profile.close()


def play_and_pause(player, until="true"):
    """Return the state, once the database has this pause."""
    player.start()
    player.keys("Space")
    player.until(until)
    state = player.pause()
    while state["replay"] not in str([t for k, t in stored(player).items() if "saved:" in k]):
        player.next_frame()
    return state


def stored(player):
    return player.view.evaluate(READ_STORED)


@pytest.mark.parametrize("behind", [None, SMALL, LARGE], ids=["as killed", "small", "large"])
def test_a_game_opens_after_a_kill_just_after_a_pause(profile, behind):
    first = play_and_pause(profile.open("?mode=zen"))
    profile.close()
    profile.remember()
    second = play_and_pause(profile.open("?mode=zen"))
    profile.close() if behind == LARGE else profile.kill()  # so that the other store is not behind
    if behind:
        profile.put_back(behind)
    player = profile.open("?mode=zen")
    assert (first["pieces"], second["pieces"]) == (1, 2)
    assert player.until("s.screen === 'paused' && s.pieces === 2")["board"] == second["board"]


def test_a_daily_that_never_reached_local_storage_keeps_its_attempt(profile):
    profile.open("?mode=daily")
    profile.close()
    profile.remember()
    paused = play_and_pause(profile.open("?mode=daily"), until="s.time >= 3000")
    profile.kill()
    profile.put_back(SMALL)
    player = profile.open("?mode=daily")
    assert player.start()["board"] == paused["board"]
    assert "Practice" not in player.page.text_content("#mode-name")
