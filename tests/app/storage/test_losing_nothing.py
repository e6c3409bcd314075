"""Ordinary ways in which a game or a record could be lost, or the page say what is not so."""

from datetime import UTC, datetime

import pytest

from tests.support.site import site_with
from tests.support.staging import played, position, saved
from tests.support.storage import Storage, Tab, record
from tests.support.visit import Visit
from tetris import Button, Game, Replay, Rules
from tetris.replay import MAX_DURATION_MS
from tetris_web.app.shell.app import Opening
from tetris_web.app.shell.site import ModeOption
from tetris_web.app.ui.resuming import resume_game
from tetris_web.binding.controls import Command

DROP = Button.HARD_DROP


@pytest.fixture(params=[0, 3], ids=["at once", "late"])
def storage(request):
    storage = Storage()
    storage.database.delay_ms = request.param
    return storage


def left(address, storage, pieces=1, **options):
    """Open the page, play some pieces, and pause."""
    page = Visit(address, storage, **options)
    page.wait(100)
    page.start()
    page.tap(*[DROP] * pieces)
    page.pause()
    page.wait(100)
    return page


def pieces_saved(storage):
    return sorted(Replay.decode(text).play().pieces for text in Tab(storage).saved())


def test_a_seeded_link_leaves_the_saved_game_and_marks_its_own_record(storage):
    left("?mode=zen", storage, 2)
    seeded = left("?mode=zen&seed=7", storage)
    assert pieces_saved(storage) == [1, 2]
    assert left("?mode=zen", storage).game.pieces == 3
    seeded.scene.finish()
    assert [row.note for row in seeded.tables().rows] == ["chosen seed 7"]


@pytest.mark.parametrize("screen", ["ready", "paused"])
def test_a_stale_tab_resumes_the_newer_game(storage, screen):
    stale = left("?mode=zen", storage)
    if screen == "ready":
        stale.app.home()
    left("?mode=zen", storage, 2)
    stale.scene.confirm()
    stale.wait(1500)
    assert (stale.screen, stale.game.pieces) == ("playing", 3)
    stale.pause()
    assert pieces_saved(storage) == [3]


def test_a_stale_tab_that_is_closed_or_restarted_leaves_the_newer_game(storage):
    first = left("?mode=zen", storage)
    second = Visit("?mode=zen", storage)
    second.wait(100)
    left("?mode=zen", storage, 2)
    first.scene.pause()
    second.scene.restart()
    assert pieces_saved(storage) == [0, 3]


def test_two_tabs_that_play_one_game_at_once_keep_both(storage):
    tabs = [left("?mode=zen", storage), Visit("?mode=zen", storage)]
    for page in tabs:
        page.wait(100)
        page.start()
    for pieces, page in enumerate(tabs, 1):
        page.tap(*[DROP] * pieces)
        page.pause()
    assert pieces_saved(storage) == [2, 3]


def test_a_game_that_another_tab_has_finished_is_said_to_be_gone(storage):
    stale = left("?mode=zen", storage)
    stale.app.home()
    other = left("?mode=zen", storage)
    other.scene.finish()
    resume_game(stale.app, stale.scene.saved)
    assert "another tab" in stale.scene.problems


def test_every_unfinished_game_is_listed_and_continues_as_it_was(storage):
    page = left("", storage)
    page.app.home()
    page.selection.choose(ModeOption.LEVEL, 5)
    for address in ("", "?mode=versus&opponent=3", "?puzzle=roof", "?mode=ultra&width=12&ghost=0"):
        left(address or "?mode=marathon", storage)
    viewer = Visit("#replay=" + played("zen", 2).replay().encode(), storage)
    viewer.scene.play_on()
    names = {
        "Marathon": "marathon",
        "Marathon · Starting level: 5": "marathon",
        "Versus · Bot 3: Steady": "versus",
        "Puzzle · Roof": "puzzle",
        "Ultra · Field width: 12, Ghost: no": "ultra",
        "Played on from a replay": "practice",
    }
    page = Visit("?mode=dig", storage)
    assert page.saves().keys() == names.keys()
    for name, save in page.saves().items():
        resume_game(page.app, save, paused=True)
        page.wait(100)
        assert (page.state()["mode"], page.scene.kind.slot) == (names[name], save.slot)
        rules = page.game.rules
        assert page.reload_and_wait().game.rules == rules
        page.scene.restart()
        assert page.game.rules == rules
    page.scene.pause()
    statuses = [save.status for save in page.data.saves.all()]
    assert sorted(statuses) == ["dropped"] + ["open"] * len(names)


def test_each_tab_reloads_into_its_own_game(storage):
    first = left("", storage)
    second = Visit("?mode=dig", storage)
    second.start()
    assert first.reload_and_wait().state()["mode"] == "marathon"


def test_every_table_is_found_by_its_rules(storage):
    page = Visit("?mode=custom", storage)
    for options in ({"width": "8"}, {"width": "8", "ghost": "off"}):
        page.selection.choose_rules(options)
        page.start()
        page.top_out()
        page.app.home()
    page.selection.choose_rules(
        {"width": "10", "ghost": "on", "speed": "0.5", "pieces": "trominoes"}
    )
    tables = page.tables()
    assert sorted(tables.names.values()) == [
        "Custom · Field width: 8",
        "Custom · Field width: 8, Ghost: no",
        "Custom · Speed, times normal: 0.5, Pieces: Three squares",
    ]
    assert sorted(len(page.records(table)) for table in tables.names) == [0, 1, 1]


def test_looks_make_no_new_table_but_play_and_the_preset_do():
    def table(rules):
        return Visit("?mode=office", site=site_with(office=rules)).scene.kind.table

    ultra = 'extends = "ultra"\n'
    assert table(ultra) == table(ultra + 'name = "New"\ncolours = {t = "#f00"}')
    assert len({table(ultra), table('extends = "sprint"'), table(ultra + "hold = false")}) == 3


def test_nothing_stored_is_out_of_reach(storage):
    for score in range(70):
        Tab(storage).add(record(score))
    page = Visit("", storage)
    tables, seen = page.tables(), []
    for _ in range(3):
        seen.append((len(tables.rows), tables.has_more))
        tables.show_more()
        page.wait(100)
    assert seen == [(10, True), (60, True), (70, False)]


def test_a_best_that_cannot_be_stored_says_so_on_its_card(storage):
    storage.room, storage.database.refusal = 0, "full"
    page = Visit("", storage)
    page.start()
    card = page.top_out()
    assert (card.note, card.warning) == ("A new best!", page.site.texts("result.not_kept"))


def test_a_game_ends_before_it_is_too_long_for_its_replay_to_be_read():
    rules = Rules.preset("zen").changed(gravity=False)
    game = Game(rules)
    game.tap(DROP)
    game.advance(MAX_DURATION_MS - 7000)
    page = Visit("?mode=still", site=site_with(still='extends = "zen"\ngravity = false'))
    page.app.play(page.scene.kind, Opening([game]))
    page.wait(20_000)
    assert (page.screen, page.notices) == ("over", [page.site.texts("game.too_long")])
    assert Replay.decode(page.state()["replay"]).duration_ms > MAX_DURATION_MS - 7000


def test_a_match_waits_for_a_bot_that_is_slow_to_start_and_says_so():
    page = Visit("?mode=versus")
    page.thinking_ms = 9000
    page.scene.confirm()
    page.wait(8000)
    assert (page.screen, page.game.time_ms) == ("countdown", 0)
    assert page.scene.announcement == "Waiting for the bot…"
    page.wait(1000)
    assert (page.scene.count, page.scene.announcement) == (3, "Get ready")
    page.wait(1200)
    assert (page.screen, page.game.time_ms) == ("playing", 0)


def test_an_undone_clear_is_in_no_figure():
    page = Visit("?mode=zen", saved("zen", position("zen", "#.........\n###....###", "IO")))
    page.start()
    page.tap(Button.LEFT, Button.RIGHT, DROP, Command.UNDO)
    page.scene.finish()
    card = page.result()
    assert [card.stats[name] for name in ("Lines", "Pieces/s", "Finesse faults")] == [
        "0",
        "0.00",
        "0",
    ]
    assert card.clears == {}


def test_playing_on_from_a_puzzles_solution_is_still_that_puzzle():
    page = Visit("?puzzle=roof")
    page.start()
    page.scene.show_me()
    page.scene.play_on()
    page.wait(1200)
    assert page.top_out()[:3] == ("Roof", "Not quite", "Clear 2 lines with one T-spin")


def test_a_daily_that_is_finished_after_midnight_is_listed_on_its_own_day():
    def at(*date):
        return int(datetime(*date, tzinfo=UTC).timestamp() * 1000)

    page = Visit("?mode=daily", date_ms=at(2027, 1, 31, 23, 59))
    page.start()
    page.date_ms = at(2027, 2, 1, 0, 1)
    page.top_out()
    assert [(row.date_ms, row.utc) for row in page.tables().rows] == [(at(2027, 1, 31), True)]


def test_a_score_of_nothing_says_why_it_is_no_record():
    page = Visit("?mode=rainbow&seed=1")
    page.start()
    page.wait(120_000)
    assert (page.game.score, page.result().note) == (0, "A score of 0 sets no record")


@pytest.mark.parametrize("after", [".", ",", "%20", "&utm_source=x", ")", "?fbclid=1", "%0D%0A"])
def test_a_replay_link_opens_with_what_chats_and_trackers_add(after):
    assert Visit(f"#replay={played('zen', 1).replay().encode()}{after}").screen == "watching"


def test_a_damaged_link_stays_in_the_address_until_a_game_is_played():
    page = Visit("#replay=v1-AAAA")
    assert page.fragment
    page.start()
    assert not page.fragment


@pytest.mark.parametrize("address", ["?puzzle=tuk", "?board=XX.X&queue=Q&goal=1"])
def test_a_wrong_puzzle_has_no_stand_in(address):
    page = Visit(address)
    page.scene.confirm()
    page.scene.restart()
    assert (page.screen, page.scene.selected.playable, bool(page.scene.problems)) == (
        "ready",
        False,
        True,
    )
    page.scene.choose("slot")
    assert page.start().board.rows


def test_a_puzzle_on_a_site_with_none_starts_no_other_mode():
    site = site_with()
    del site.modes["puzzle"]
    page = Visit("?puzzle=tuck", site=site)
    page.scene.confirm()
    assert page.screen == "ready" and "does not offer puzzles" in page.scene.problems
    page.scene.choose_mode("zen")
    assert (page.start().rules.name, page.query) == ("Zen", {})
