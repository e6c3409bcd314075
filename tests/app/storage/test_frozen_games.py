"""Released links and stored games still open. Never edit their files to make a test pass."""

from tests.support.playing import noon
from tests.support.scenario import DATA as ENGINE_DATA
from tests.support.storage import DATA, Storage, Tab
from tests.support.visit import Visit
from tetris_web.app.ui.resuming import resume_game


def restored(address):
    Tab(storage := Storage()).restore((DATA / "backup-v2-competing.json").read_text("utf-8"))
    page = Visit(address, storage, date_ms=noon(5))
    page.wait(100)
    return page


def test_a_match_resumes_with_its_tally_and_its_first_game_has_both_boards():
    page = restored("?mode=versus&opponent=2")
    assert (page.scene.kind.first_to, page.scene.kind.wins) == (3, (0, 1))
    [line] = page.records("versus/2", "latest")
    page.tables().review(line)
    page.wait(5000)
    assert [game.over for game in page.scene.games] == [True, False]


def test_a_daily_keeps_its_first_attempt_and_its_retry_is_practice():
    page = restored("?mode=daily")
    assert page.scene.name == "Daily #370 · Practice"
    page.app.home()
    page.wait(100)
    assert page.scene.standing.endswith("1-day streak")


def test_a_challenge_resumes_against_its_sender():
    page = restored("?mode=zen")
    resume_game(page.app, page.saves()["Challenge: Sprint"])
    assert (page.scene.names, page.game.pieces) == (["You", "Ana"], 2)


def test_a_link_that_was_sent_still_opens():
    replay = (ENGINE_DATA / "replay-v2.txt").read_text().split()[0]
    page = Visit(f"#race={replay}&by=Jos%C3%A9")
    assert (page.scene.subject, page.scene.kind.sender) == ("Beat 1:07.658", "José")
