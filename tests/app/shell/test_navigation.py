"""Which scene opens first, and the ways between the title, games, puzzles and replays."""

import base64
import zlib

import pytest

from tests.support.site import site_with
from tests.support.staging import item, played, saved, settings
from tests.support.visit import Visit
from tetris import Button
from tetris.puzzles import PUZZLES, solve
from tetris.replay import MAX_UNPACKED_BYTES
from tetris_web.app.embed.form import EmbedForm
from tetris_web.app.shell.platform import Frame
from tetris_web.binding.controls import Command

GAME = played("marathon", 6, piece_ms=10_000)
TEXT = GAME.replay().encode()


@pytest.mark.parametrize(
    ("address", "embedded", "screen"),
    [
        ("", False, "paused"),
        ("", True, "ready"),
        ("?mode=zen", True, "paused"),
        ("?mode=sprint", False, "ready"),
        ("?seed=4", False, "ready"),
        ("?width=99", False, "ready"),
        (f"#replay={TEXT}", False, "watching"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_the_first_scene(address, embedded, screen):
    stored = settings(last_mode="zen") | saved("zen", played("zen", 2))
    assert Visit(address, stored, frame=Frame.FOCUSED if embedded else Frame.NONE).screen == screen


def test_a_long_game_is_restored_with_progress_and_a_short_one_with_none():
    slow, quick = (Visit("", saved("marathon", GAME), slow=ms) for ms in (20, 0))
    assert (slow.screen, quick.screen, quick.shares) == ("restoring", "paused", [])
    slow.wait(20_000)
    assert slow.state() == quick.state()
    assert len(slow.shares) > 2 and slow.shares == sorted(set(slow.shares))


def test_cancelling_a_restore_stops_it_and_keeps_the_save():
    page = Visit("", saved("marathon", GAME), slow=1)
    page.app.home()
    page.wait(1000)
    assert (page.screen, page.scene.resumes) == ("ready", True)


def test_playing_another_mode_takes_the_first_ones_options_from_the_address():
    page = Visit("?mode=zen&width=6&theme=dark")
    page.tap(Button.RIGHT)
    assert page.scene.announcement == "Sprint"
    page.start()
    assert page.query == {"mode": "sprint", "theme": "dark"}


def test_a_choice_on_the_title_overrules_the_address():
    page = Visit("?mode=versus&opponent=3")
    assert page.scene.chooser.chosen == "3"
    page.scene.choose("human")
    assert (page.query, page.scene.chooser.chosen) == ({"mode": "versus"}, "human")
    assert EmbedForm(page.app).fields("versus")["opponent"] == "human"


def test_the_viewer_plays_seeks_steps_and_starts_again_from_its_end():
    page = Visit(f"#replay={TEXT}")
    page.scene.set_speed(4)
    page.wait(1000)
    assert page.game.time_ms == 4000
    page.tap(Button.RIGHT, Button.RIGHT, Button.RIGHT, Button.LEFT)
    page.wait(1000)
    assert (page.game.pieces, page.game.time_ms, page.scene.running) == (2, 20_000, False)
    page.tap(Command.PAUSE)
    page.wait(60_000)
    assert (page.game.board, page.scene.running) == (GAME.board, False)
    page.scene.confirm()
    assert (page.game.time_ms, page.scene.running) == (0, True)
    page.scene.back()
    assert (page.screen, page.fragment) == ("ready", "")


BAD_LINKS = [
    (TEXT[:-9], "damaged or cut off"),
    ("v3" + TEXT[2:], "newer release"),
    (TEXT[:40] + TEXT[40:50].swapcase() + TEXT[50:], "damaged or cut off"),
    (
        "v1-" + base64.urlsafe_b64encode(zlib.compress(bytes(MAX_UNPACKED_BYTES + 1))).decode(),
        "too large",
    ),
]


@pytest.mark.parametrize(("text", "message"), BAD_LINKS, ids=range(len(BAD_LINKS)))
def test_a_bad_link_gets_a_clear_message_and_the_game_can_still_be_played(text, message):
    page = Visit("#replay=" + text.rstrip("="))
    assert message in page.scene.problems
    assert page.start().rules.name == "Marathon"


def played_on(**options):
    page = Visit(f"#replay={TEXT}", **options)
    page.tap(Button.RIGHT, Button.RIGHT)
    page.scene.play_on()
    page.wait(1200)
    page.tap(Button.HARD_DROP)
    return page


def test_playing_on_from_a_replay_survives_a_reload_and_sets_no_record():
    page = played_on().reload()
    assert (page.state()["mode"], page.start().pieces) == ("practice", 1)
    assert page.top_out().note == "Practice sets no record"
    assert (page.records("marathon"), page.records("@practice")) == ([], [])
    assert (page.start().seed, page.state()["mode"]) == (GAME.seed, "practice")


@pytest.mark.parametrize("rules", ['extends = "zen"', 'extends = "zen"\nwidth = 6'])
def test_an_owners_mode_named_practice_collides_with_nothing(rules):
    site = site_with(practice=rules)
    own = Visit("?mode=practice", site=site)
    own.start()
    own.tap(Button.HARD_DROP)
    own.pause()
    assert Visit("", own.storage, site=site).game.replay() == own.game.replay()

    practising = played_on(stored=own.storage, site=site).reload()
    assert (practising.game.rules.name, practising.game.pieces) == ("Free play", 1)
    again = Visit("?mode=practice", own.storage, site=site)
    assert again.game.replay() == own.game.replay()
    again.scene.finish()
    assert (again.result().note, again.query) == ("A new best!", {"mode": "practice"})


def test_playing_on_as_the_first_release_saved_it_is_resumed_and_finished():
    page = Visit("", settings(last_mode="practice") | item("save:practice", replay=TEXT))
    assert (page.state()["mode"], page.reload().game.pieces) == ("practice", 6)
    page.start()
    page.top_out()
    assert page.saves() == {}


def test_a_puzzle_is_failed_shown_solved_and_left_for_the_next():
    page = Visit("?puzzle=tuck")
    page.start()
    card = page.top_out()
    assert (card.headline, card.note, card.stats) == ("Not quite", "Clear 2 lines", {})
    card.buttons["Show me"]()
    page.wait(20_000)
    assert (page.screen, page.game.ending) == ("watching", "goal")
    page.scene.back()
    for placement in solve(PUZZLES["tuck"]).placements:
        page.tap(*placement.buttons)
    assert page.result().headline == "Solved!"
    page.scene.confirm()
    assert (page.game.board, page.query) == (PUZZLES["hold"].board, {"mode": "puzzle"})


@pytest.mark.parametrize("name", PUZZLES)
def test_each_solution_is_shown_to_its_goal(name):
    page = Visit(f"?puzzle={name}")
    page.start()
    page.scene.show_me()
    assert page.scene.replay.play().ending == "goal"


def test_an_impossible_puzzle_says_so_and_a_wrong_one_is_named():
    page = Visit("?board=XXXX.XXXXX&queue=O&goal=perfect")
    page.start()
    page.scene.show_me()
    assert (page.notices, page.screen) == (["This puzzle has no solution."], "playing")
    assert "queue has '<'" in Visit("?board=XXXX.XXXXX&queue=O<b>&goal=perfect").scene.problems
