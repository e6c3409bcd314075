"""A challenge goes from its link, through the race, to the link that is sent back."""

import pytest

from tests.support.platform import PAGE
from tests.support.playing import SHORT_SPRINT, finished, link_to, play_on
from tests.support.replays import sprint_of_five_presses
from tests.support.site import SITE, site_with
from tests.support.staging import played, saved, settings
from tests.support.storage import Storage, Tab
from tests.support.visit import Visit
from tetris import Board, Button, Game, Replay, Rules
from tetris_web.app.challenges import links
from tetris_web.app.embed.form import EmbedForm
from tetris_web.app.shell.arrival import open_link, open_linked
from tetris_web.app.shell.platform import Frame

SENT = finished()
TIME = f"0:{SENT.time_ms / 1000:.3f}"
MINUTE = Rules.preset("ultra").changed(goal={"time_ms": 10_000})


def invited(link=None, stored=None, **options):
    page = Visit(link or link_to(SENT), stored, **options)
    page.wait(10)
    return page


def results(card):
    return [tuple(result.split(": ")) for result in card.margin.split(" · ")]


def test_it_opens_on_the_result_to_beat_and_the_senders_name():
    page = invited()
    assert (page.screen, page.scene.subject) == ("ready", f"Beat {TIME}")
    assert (
        page.scene.description == "Ana challenges you: Sprint · 20 lines. You get the same pieces."
    )
    assert page.state()["rival"]["lines"] == SENT.lines


def test_the_senders_game_goes_at_its_own_pace_with_the_same_pieces():
    page = invited()
    assert page.start().previews == SENT.replay().start().previews
    page.wait(5250)
    assert page.state()["rival"]["board"] == str(finished(pieces=10).board)
    assert (page.game.pieces, page.game.waiting) == (0, ())


@pytest.mark.parametrize(
    ("piece_ms", "headline"), [(400, "You win!"), (500, "A tie"), (600, "Not this time")]
)
def test_it_ends_on_both_results_however_early_the_sender_finished(piece_ms, headline):
    page = invited()
    page.start()
    play_on(page, piece_ms)
    card, own_ms = page.result(), SENT.pieces * piece_ms
    assert (card.headline, card.share_label) == (headline, "Send it back")
    assert results(card) == [("You", f"0:{own_ms / 1000:.3f}"), ("Ana", TIME)]
    assert page.messages[-1]["ending"] == "goal"
    [line] = page.records(page.scene.kind.table)
    assert (line.time_ms, line.against, line.seed_chosen) == (own_ms, "Ana", True)


def test_the_link_that_goes_back_is_a_challenge_in_the_players_own_name():
    page = invited()
    page.start()
    play_on(page, 400)
    page.result()
    (sent := page.shared()).rename("  José & <b>  ")
    answer = invited(sent.link.removeprefix(PAGE))
    assert answer.scene.subject == f"Beat 0:{SENT.pieces * 0.4:.3f}"
    assert answer.scene.kind.sender == page.preferences.now.name == "José & <b>"


def test_a_score_is_raced_to_the_end_even_if_the_sender_topped_out():
    sent = Game(Rules.preset("marathon"), 3)
    while not sent.over:
        sent.tap(Button.HARD_DROP)
        sent.advance(200)
    page = invited(link_to(sent, ""))
    assert page.scene.subject == f"Beat {sent.score}"
    page.start()
    play_on(page, 500, pieces=20)
    assert page.screen == "playing" and page.scene.games[1].over
    card = page.top_out()
    assert card.note == f"{page.game.score - sent.score:,} points between you"
    assert results(card)[1] == ("Rival", str(sent.score))


def test_a_race_that_was_not_finished_counts_for_its_lines():
    sent = finished(pieces=20)
    page = invited(link_to(sent))
    assert page.scene.subject == f"Beat {sent.lines} lines"
    page.start()
    assert results(page.top_out()) == [("You", "0 lines"), ("Ana", f"{sent.lines} lines")]
    assert page.scene.card.headline == "Not this time"


def test_nothing_that_a_link_claims_is_believed():
    page = invited(link_to(SENT) + "&time=1&score=999999&result=0:01.000")
    assert (page.scene.subject, page.scene.kind.sender) == (f"Beat {TIME}", "Ana")


def test_a_pause_and_a_reload_stop_both_games_and_keep_the_whole_of_the_senders():
    page = invited()
    page.start()
    play_on(page, 400, pieces=10)
    page.pause()
    before = page.state()
    page.wait(60_000)
    page = page.reload_and_wait()
    assert page.state() == before
    page.start()
    play_on(page, 400)
    assert results(page.result())[1] == ("Ana", TIME)
    assert not page.saves()
    assert page.reload_and_wait().scene.subject == f"Beat {TIME}"


def test_the_same_link_offers_to_resume():
    page = invited()
    page.start()
    play_on(page, 400, pieces=3)
    page.pause()
    assert list(page.saves()) == ["Challenge: Sprint"]
    again = invited(stored=page.storage, frame=Frame.FOCUSED)
    assert again.scene.resumes and again.start().pieces == 3


def test_a_saved_game_and_the_mode_to_come_back_to_are_left_alone():
    own = played("sprint", 4, seed=3)
    page = invited(stored=saved("sprint", own) | settings(last_mode="sprint"))
    before = page.saves()
    page.start()
    page.scene.restart()
    page.wait(1200)
    page.top_out()
    assert page.saves() == before
    assert Visit("", page.storage).start().board == own.board


@pytest.mark.parametrize(
    ("rules", "table"),
    [
        (Rules.preset("sprint"), "sprint"),
        (Rules.preset("marathon").changed(start_level=5), "marathon"),
        (Rules.preset("classic").changed(colours={"T": "#123456"}), "classic"),
        (Rules.preset("dig").changed(garbage_total=18), "dig+"),
        (Rules.preset("sprint").changed(goal={"lines": 1}), None),
        (Rules.preset("sprint").changed(gravity=False), None),
        (Rules.preset("ultra").changed(start_level=20), None),
        (Rules.preset("versus"), None),
        (Rules.preset("tromino"), None),
    ],
)
def test_only_rules_that_the_site_offers_set_records(rules, table):
    setup = invited(link_to(Game(rules, 3))).scene.kind
    assert setup.ranked == bool(table)
    assert setup.table.startswith(table or "@race")


def test_other_rules_still_play_and_set_no_record():
    page = invited(link_to(finished(MINUTE)))
    assert page.scene.standing == "Score more in 0:10 · This challenge sets no record"
    page.start()
    play_on(page, 400)
    assert (page.result().headline, page.scene.card.about) == (
        "You win!",
        SITE.texts("challenge.unranked"),
    )
    assert page.records(page.scene.kind.table) == page.records("ultra") == []
    assert "Challenge: Ultra" in page.table_names().values()


def test_a_position_of_the_senders_making_is_dealt_and_sets_no_record():
    sent = Game(SHORT_SPRINT, board=Board.parse("######....\n" * 4), queue="IIII")
    page = invited(link_to(sent))
    assert (page.start().board, page.game.piece.name) == (sent.board, "I")
    assert not page.scene.kind.ranked


def test_a_site_without_the_mode_plays_it():
    site = site_with()
    site.modes = {"marathon": site.modes["marathon"]}
    page = invited(site=site)
    assert page.start().rules == SHORT_SPRINT and not page.scene.kind.ranked
    assert page.reload_and_wait().scene.names == ["You", "Ana"]


def test_a_record_of_ones_own_is_raced_in_its_own_table():
    page = Visit("?mode=ultra&width=6")
    page.start()
    score = page.top_out().headline
    table, tables = page.scene.kind.table, page.tables()
    tables.race(tables.rows[0].record)
    page.wait(10)
    assert page.scene.subject == f"Beat {score}"
    page.start()
    page.wait(100)
    assert page.top_out().share_label == ""
    assert len(page.records(table)) == 2


@pytest.mark.parametrize(
    ("tail", "name"),
    [
        ("&by=Ana%20Mar%C3%ADa", "Ana María"),
        ("&amp;by=Ana", "Ana"),
        ("&#038;by=Ana", "Ana"),
        ("&by=Ana).", "Ana"),
        ("&by=Ana+Lee&utm_source=chat", "Ana Lee"),
        ("&by=María", "María"),
        ("&by=%3Cimg%20src%3Dx%3E", "<img src=x>"),
        ("&by=%7B0%7D%E2%80%AEa%0D%0Ab%00", "{0}a b"),
        ("&by=a%E2%80%8Db", "a\u200db"),
        ("&by=%FF", "\ufffd"),
        ("&by=" + "x" * 5000, "x" * 24),
        ("&by=", ""),
        (".", ""),
    ],
)
def test_a_name_is_one_short_line_of_text(tail, name):
    page = invited(link_to(SENT, "") + tail)
    assert (page.scene.subject, page.scene.kind.sender) == (f"Beat {TIME}", name)
    assert name in page.scene.description


def test_a_link_that_was_cut_off_says_so():
    page = invited(link_to(SENT)[:200])
    assert "damaged or cut off" in page.scene.problems


def test_the_title_leads_back_to_it_and_can_embed_it():
    page = invited()
    page.scene.show_modes()
    assert (page.scene.linked, page.scene.view) == ("Open Ana’s challenge", "home")
    form = EmbedForm(page.app)
    assert form.embed(form.first, {}).fragment == link_to(SENT)
    open_linked(page.app)
    assert page.scene.subject == f"Beat {TIME}"


def sharing(game, name=""):
    page = Visit(stored=settings(name=name))
    return page.go("challenges.to_send", game)


def test_a_sprint_of_five_presses_a_piece_fits_in_a_chat_with_its_name():
    replay = sprint_of_five_presses(1, (300, 2500), (40, 500), (30, 140))
    sent = sharing(replay.play(), "四" * 24)
    assert len(sent.words + " " + sent.link) <= 2000 and not sent.is_too_long
    assert Replay.decode(links.read_challenge(sent.link)[0]) == replay


def test_a_long_game_goes_as_a_file_which_opens_as_the_challenge():
    game = sprint_of_five_presses(1, (300, 2500), (40, 500), (30, 140)).play()
    long = Game(Rules.preset("zen"), 1)
    for entry in game.replay().inputs * 3:
        long.advance(entry.time_ms % 997)
        long.apply(entry)
    sent, page = sharing(long, "Ana"), Visit()
    assert sent.is_too_long
    open_link(page.app, "\ufeff" + sent.file + "\r\n")
    page.wait(1000)
    assert (page.scene.subject, page.scene.kind.sender) == (f"Beat {long.score:,}", "Ana")


def test_an_unfinished_challenge_goes_through_a_backup():
    page = invited()
    page.start()
    play_on(page, 400, pieces=3)
    page.pause()
    Tab(elsewhere := Storage()).restore(Tab(page.storage).export())
    assert invited(stored=elsewhere).start().pieces == 3


def sent_game(page):
    page.wait(500)
    return Replay.decode(links.read_challenge(page.dialog.chosen.link)[0])


def test_it_can_be_sent_back_after_a_reload():
    page = invited()
    assert page.scene.send_label == ""
    page.start()
    page.clear_a_line()
    page.top_out()
    again = page.reload_and_wait()
    assert again.scene.send_label == "Send it back"
    again.scene.send()
    assert sent_game(again) == page.game.replay()


def with_a_record(page):
    """Play a game, and return Records and that game's replay."""
    page.start()
    page.top_out()
    replay = page.game.replay()
    page.app.home()
    return page.tables(), replay


def test_any_kept_game_can_be_sent_from_its_race_or_its_replay():
    tables, replay = with_a_record(page := Visit())
    tables.race(tables.rows[0].record)
    assert page.scene.send_label == "Challenge a friend"
    page.scene.send()
    assert sent_game(page) == replay
    tables.review(tables.rows[0].record)
    page.scene.share()
    assert sent_game(page) == replay


def test_a_race_against_ones_own_game_is_still_that_after_a_reload():
    page = invited()
    page.scene.show_modes()
    tables, _ = with_a_record(page)
    tables.race(tables.rows[0].record)
    page.start()
    page = page.reload_and_wait()
    page.start()
    assert page.top_out().share_label == ""


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (SHORT_SPRINT, "Clear 20 lines, fast"),
        (Rules.preset("dig"), "Dig through 10 rows, fast"),
        (Rules.preset("ultra"), "Score more in 2:00"),
        (Rules.preset("marathon").changed(start_level=5), "Score more points · from level 5"),
        (
            SHORT_SPRINT.changed(width=6, hold=False),
            "Clear 20 lines, fast · 6 wide · no hold · This challenge sets no record",
        ),
    ],
)
def test_its_card_says_the_goal_and_what_is_unusual(rules, words):
    assert invited(link_to(Game(rules, 3))).scene.standing == words


def test_a_newcomer_is_offered_the_lesson_and_comes_back_from_it():
    page = invited()
    assert page.scene.offers_lesson
    page.go("train.lesson")
    assert invited(stored=page.storage).scene.offers_lesson  # as after a reload
    page.scene.buttons["Skip the lesson"]()
    page.wait(10)
    assert (page.scene.subject, page.scene.offers_lesson) == (f"Beat {TIME}", False)


def test_a_lost_challenge_is_not_celebrated_even_as_a_best():
    cards = []
    for piece_ms in (600, 400):
        page = invited()
        page.start()
        play_on(page, piece_ms)
        cards.append(page.result())
    assert [(card.is_triumph, card.about, card.award.words) for card in cards] == [
        (False, "It is your best game so far.", "Silver"),
        (True, "A new best!", "Gold medal!"),
    ]


def test_a_game_that_got_nowhere_is_no_challenge():
    page = Visit("?mode=dig")
    page.start()
    page.top_out()
    assert (page.shared().subject, list(page.dialog.choices)) == ("replay", ["replay"])
    tables = page.tables()
    assert not tables.can_race(tables.rows[0].record)


def test_a_challenge_is_the_usual_thing_to_share():
    page = Visit()
    page.start()
    page.top_out()
    assert "#race=" in page.shared().link
    page.dialog.choose("replay")
    assert "#replay=" in page.dialog.chosen.link
