"""Back leads from a game to its pause, and then to the title."""

from tests.support.visit import Visit


def test_back_pauses_and_then_leads_to_the_title_with_the_game_kept():
    page, screens = Visit(), []
    page.start()
    page.wait(1000)
    for _ in range(3):
        page.scene.back()
        screens.append(page.screen)
    assert (screens, page.scene.resumes) == (["paused", "ready", "ready"], True)
