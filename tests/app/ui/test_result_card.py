"""The result card says how a game compares, and ranks it only once."""

import pytest

from tests.support.scenario import play
from tests.support.staging import played, position, record, saved
from tests.support.visit import Visit
from tetris import Button
from tetris_web.app.ui.result import Card
from tetris_web.binding.controls import Command


def sprint_card(best_ms):
    game = won_sprint()
    best = record("sprint", 1, best_ms, [best_ms * n // 40 for n in range(1, 41)])
    page = Visit("?mode=sprint", saved("sprint", game) | best)
    return page, page.result()


def won_sprint(piece_ms=200):
    game = position("sprint", "", "I" * 100)
    for _ in range(10):
        for column in range(10):
            play(game, f"{piece_ms}ms cw left*5 right*{column} hard_drop")
    return game


@pytest.mark.parametrize(
    ("best_ms", "margin", "difference"),
    [(24_000, "4.000 s faster than your old best", "−"), (18_000, "2.000 s behind your best", "+")],
)
def test_the_card_gives_the_margin_and_the_splits(best_ms, margin, difference):
    _, card = sprint_card(best_ms)
    assert (card.headline, card.margin, card.is_triumph) == ("0:20.000", margin, difference == "−")
    assert [split[:2] for split in card.figures.splits] == [
        *(("Lines 1–10", "6.00"), ("11–20", "4.00"), ("21–30", "6.00"), ("31–40", "4.00"))
    ]
    assert card.figures.splits[0].difference == {"−": "−0.00", "+": "+1.50"}[difference]
    assert (card.figures.chart.top, card.figures.chart.times) == (
        6,
        {"0:00": 0, "0:05": 0.25, "0:10": 0.5, "0:15": 0.75},
    )


def test_a_game_played_by_touch_has_no_finesse():
    cards = []
    for by_touch in (False, True):
        page = Visit("", record("marathon", 5000))
        page.start()
        page.scene.by_touch = by_touch
        page.clear_a_line()
        cards.append(page.top_out())
    assert ["Finesse faults" in card.figures.stats for card in cards] == [True, False]
    assert cards[1].margin == f"{5000 - page.game.score:,} short of your best"


def test_closing_a_games_replay_comes_back_to_its_card_and_ranks_it_only_once():
    page = Visit()
    page.start()
    card, told = page.top_out(), len(page.messages)
    page.scene.review()
    page.wait(100)
    page.scene.back()
    assert (page.screen, page.result(), len(page.messages)) == ("over", card, told)
    assert len(page.records("marathon")) == 1
    assert page.start().pieces == 0


def test_a_score_of_nothing_says_why_it_is_no_record():
    page = Visit("?mode=rainbow&seed=1")
    page.start()
    page.wait(120_000)
    assert (page.game.score, page.result().note) == (0, "A score of 0 sets no record")


def test_a_card_is_read_out_as_sentences():
    card = Card("Marathon", "You win!", "Number 2 in your top ten", margin="22 points between you")
    assert str(card) == "Marathon. You win! Number 2 in your top ten. 22 points between you."


def test_a_short_games_chart_has_no_label_twice():
    page = Visit()
    page.start()
    page.wait(2000)
    assert page.top_out().figures.chart.times == {"0:00": 0, "0:01": 0.5}


@pytest.mark.parametrize(
    ("best_ms", "words", "is_new"), [(70_000, "Gold medal!", True), (24_000, "Gold", False)]
)
def test_a_medal_is_a_moment_only_the_first_time(best_ms, words, is_new):
    award = sprint_card(best_ms)[1].award
    assert (award.medal, award.words, award.is_new, award.to_go) == ("gold", words, is_new, "")


def test_the_card_says_how_far_the_next_medal_is():
    game = won_sprint(piece_ms=800)
    award = Visit("?mode=sprint", saved("sprint", game)).result().award
    assert award == ("silver", "Silver medal!", True, "20.000 s faster for gold", 0.75)


def test_a_top_out_with_no_lines_is_not_celebrated():
    page = Visit()
    page.start()
    card = page.top_out()
    assert (card.note, card.margin, card.is_triumph, card.award.medal) == ("", "", False, "")
    assert card.award.to_go == f"{20_000 - page.game.score:,} more for bronze"


def test_figures_that_come_late_reach_their_open_dialog():
    page = Visit()
    page.start()
    while page.screen == "playing":
        page.tap(Button.HARD_DROP)
    page.scene.show_figures()
    assert not page.dialog.figures.chart
    assert page.result().figures == page.dialog.figures and page.dialog.figures.chart


def test_a_reload_on_a_result_opens_no_older_save():
    page = Visit("?mode=marathon", saved("marathon", played("marathon", 5)))
    page.app.home()
    page.scene.start(resume=False)
    page.top_out()
    again = page.reload_and_wait()
    assert (again.screen, again.scene.play_label) == ("ready", "Continue")


def test_the_card_takes_no_press_until_the_drops_have_stopped_and_then_escape_leads_home():
    page = Visit()
    page.start()
    for _ in range(40):
        page.tap(Button.HARD_DROP)
        page.wait(300)
    assert page.screen == "over" and page.scene.ignores_presses
    page.wait(200)
    page.tap(Command.PAUSE, source="Escape")
    assert page.screen == "ready"
