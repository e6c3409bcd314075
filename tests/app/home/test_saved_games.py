"""The list of saved games tells its rows apart, and has none for a game that never began."""

from tests.support.playing import finished, link_to, play_on
from tests.support.staging import played, saved
from tests.support.visit import Visit


def rows(page):
    page.app.home()
    page.go("home.saves")
    page.wait(100)
    view = page.dialog
    return {view.name(save): (view.stats(save), view.game(save).board) for save in view.saves}


def test_a_row_has_its_games_figures_and_board():
    zen, sprint = played("zen", 12), played("sprint", 12, seed=4)
    assert rows(Visit("", saved("zen", zen) | saved("sprint", sprint))) == {
        "Zen": (f"{zen.score:,} points · {zen.lines} lines", zen.board),
        "Sprint": (f"{sprint.lines} lines", sprint.board),
    }


def test_a_challenge_names_its_sender():
    page = Visit(link_to(finished()))
    page.wait(10)
    page.start()
    play_on(page, 400, pieces=1)
    assert rows(page)["Challenge: Sprint"][0] == "0 lines · against Ana"


def test_a_match_gives_its_tally():
    page = Visit("?mode=versus&opponent=human")
    page.scene.choose_series("3")
    page.start()
    page.top_out()
    page.scene.confirm()
    assert [stats for stats, _ in rows(page).values()] == ["0–1 · 0 lines"]


def test_a_game_that_was_left_at_once_is_not_listed():
    page = Visit()
    page.start()
    page.wait(900)
    assert rows(page) == {}
    page.start()
    page.wait(1000)
    assert list(rows(page)) == ["Marathon"]
