"""Matches of several games, a bot's pace, a replay of both boards, and longer digs."""

import pytest

from tests.support.platform import PAGE
from tests.support.playing import QUAD, WELL
from tests.support.staging import match, position, record, settings
from tests.support.storage import Storage, Tab
from tests.support.visit import Visit
from tetris import Button
from tetris_web.app.modes.bots.levels import usual_piece_ms


def lose(page):
    page.start()
    return page.top_out()


def test_first_to_three_keeps_a_tally_and_then_starts_afresh():
    page = Visit("?mode=versus")
    page.scene.choose_series("3")
    cards = [lose(page) for _ in range(4)]
    assert [card.headline for card in cards] == ["0–1", "0–2", "0–3", "0–1"]
    assert [card.next_label for card in cards] == ["Next game", "Next game", "", "Next game"]
    assert (cards[0].note, cards[2].note) == ("First to 3", "The bot wins the match")
    assert len(page.saves()) == 1


@pytest.mark.parametrize("between_games", [True, False])
def test_the_tally_outlasts_a_reload(between_games):
    page = Visit("?mode=versus", settings(first_to="3"))
    lose(page)
    if not between_games:
        page.start()
    page = page.reload_and_wait()
    assert page.scene.tallies == ["0–1", "1–0"]
    assert page.scene.name.startswith("First to 3")
    assert lose(page).headline == "0–2"


def test_a_restart_keeps_the_tally_and_a_new_match_gives_it_up():
    page = Visit("?mode=versus", settings(first_to="5"))
    lose(page)
    page.start()
    page.scene.restart()
    assert (page.scene.kind.wins, len(page.saves())) == ((0, 1), 1)
    page.wait(1200)
    assert page.top_out().again_label == "New match"
    page.scene.restart()
    assert (page.scene.kind.wins, len(page.saves())) == ((0, 0), 1)


def test_each_of_two_people_has_a_tally():
    page = Visit("?mode=versus&opponent=human", settings(first_to="3"))
    page.start()
    while page.screen == "playing":
        page.tap(Button.HARD_DROP, source="ArrowUp")
    assert (page.result().heading, page.scene.card.headline) == ("Left wins!", "1–0")


def finished_match():
    own = position("versus", WELL, "I")
    page = Visit("?mode=versus&opponent=4", match(4, own, position("versus", "", "")))
    page.start()
    page.tap(*QUAD)
    page.wait(6000)
    page.top_out()
    return page


def test_the_card_has_attack_a_minute_and_garbage_cleared_for_both():
    page = finished_match()
    figures = page.scene.card.stats  # the bot has sent the quad back
    assert (figures["Attack/min"], figures["Garbage cleared"]) == ("40.0 / 40.0", "4 / 4")


def both_boards(page):
    page.wait(100)
    page.scene.seek(2000)
    page.scene.step(1)
    assert len({game.time_ms for game in page.scene.games}) == 1
    page.scene.resume()
    page.wait(10_000)
    return [game.board for game in page.scene.games]


def test_its_replay_keeps_both_boards_in_the_viewer_a_link_the_history_and_a_backup():
    page = finished_match()
    boards = [game.board for game in page.scene.games]
    page.scene.watch()
    assert both_boards(page) == boards
    page.scene.share()
    assert both_boards(Visit(page.dialog.link.removeprefix(PAGE))) == boards
    Tab(elsewhere := Storage()).restore(Tab(page.storage).export())
    page = Visit("?mode=versus&opponent=4", elsewhere)
    [line] = page.records("versus/4", "latest")
    page.dialog.use(line, "watch")
    assert both_boards(page) == boards


def test_the_slider_sets_a_bots_pace_and_its_own_pace_keeps_its_records():
    page = Visit(
        "?mode=versus",
        settings(opponent="4") | record("versus/4", 1, splits_ms=[1], preset="versus"),
    )
    assert page.scene.bot_pace == 1.6
    page.scene.choose_pace(2.0)
    page = page.reload()
    assert (page.scene.bot_pace, page.scene.kind.table) == (2.0, "versus/4@500")
    page.start()
    page.wait(5100)
    assert page.scene.games[1].pieces == 10
    page.app.home()
    page.scene.choose_pace(1.6)
    assert len(page.records(page.scene.kind.table)) == 1


def test_a_links_opponent_keeps_its_own_pace_whatever_the_slider_was():
    page = Visit("?mode=versus&opponent=5", settings(bot_piece_ms=2000))
    assert page.scene.bot_pace == 3
    page.scene.choose_pace(2.2)
    assert page.reload().scene.bot_pace == 2.2
    page.scene.choose("2")
    assert page.scene.bot_pace == 0.7


def test_each_length_of_dig_has_its_own_table_and_ten_keeps_the_old_one():
    page, tables = Visit("?mode=dig"), {}
    for rows in page.scene.chooser.options:
        page.scene.choose(rows)
        game = page.scene.kind.new_game(page.preferences.now.handling)
        assert (game.garbage_left, game.board.height) == (int(rows), 10)
        tables[rows] = page.scene.kind.table
    assert tables["10"] == "dig" and len(set(tables.values())) == 4
    assert Visit("?mode=dig&rows=18").scene.kind.table == tables["18"]


def test_a_dig_is_listed_with_the_pieces_that_it_took():
    page = Visit("?mode=dig&rows=40")
    page.start()
    page.top_out()
    tables = page.tables()
    tables.choose(tables.table, "latest")
    page.wait(100)
    assert tables.names[tables.table] == "Dig · 40 rows"
    row = tables.rows[0]
    assert (row.result, row.note) == ("Not won", f"after 0:00.000, {page.game.pieces} pieces")


def test_a_stored_pace_for_a_bot_that_does_not_exist_is_harmless():
    assert usual_piece_ms("9") == usual_piece_ms("mine") != usual_piece_ms("5")
