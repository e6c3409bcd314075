"""A long saved game is restored with progress, and that can be cancelled."""

from tests.support.staging import played, saved
from tests.support.visit import Visit

GAME = played("marathon", 6, piece_ms=10_000)


def test_a_long_game_is_restored_with_progress_and_a_short_one_with_none():
    slow, quick = (Visit("?mode=marathon", saved("marathon", GAME), slow=ms) for ms in (20, 0))
    assert (slow.screen, quick.screen, quick.shares) == ("restoring", "paused", [])
    slow.wait(20_000)
    assert slow.state() == quick.state()
    assert len(slow.shares) > 2 and slow.shares == sorted(set(slow.shares))


def test_cancelling_a_restore_stops_it_and_keeps_the_save():
    page = Visit("?mode=marathon", saved("marathon", GAME), slow=1)
    page.app.home()
    page.wait(1000)
    assert (page.screen, page.scene.resumes) == ("ready", True)
