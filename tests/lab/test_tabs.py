"""The lab's two tabs run bots and rules, on a board and a console that only take notes."""

import sys

import pytest

from tests.support.scheduler import World
from tetris import Button, Handling, Rules
from tetris.bots import play, simple
from tetris_web.app.shell.texts import Texts
from tetris_web.binding.controls import Command
from tetris_web.builder.config import SiteConfig, Sources
from tetris_web.builder.content import languages
from tetris_web.builder.lab import examples
from tetris_web.lab.board_input import BoardInput
from tetris_web.lab.bot_tab import SEEDS, BotTab
from tetris_web.lab.panes import LabActivity
from tetris_web.lab.rules_tab import RulesTab

TEXTS = Texts(languages(SiteConfig(), Sources().static)["en"])
MARATHON = Rules.preset("marathon")
FIRST = "def bot(view):\n    return view.placements[0]\n"


class Lab(World):
    activity = LabActivity.READY
    texts = TEXTS

    @property
    def keys(self):
        return BoardInput(self, lambda: None)

    def set_activity(self, activity):
        self.activity = activity

    def set_effects(self, on):
        self.effects = on

    def show(self, driver):
        self.driver = driver

    def clear(self):
        self.output = ""

    def write(self, text):
        self.output += text

    def say(self, status, **values):
        self.status = self.texts(f"lab.status.{status}", **values)

    def complain(self, message, line):
        self.status, self.line = message, line

    def show_scores(self, games):
        self.scores = [(game.seed, game.pieces, game.score) for game in games]


@pytest.fixture
def lab(monkeypatch):
    monkeypatch.setattr(sys, "stdin", sys.stdin)
    return Lab()


def bot_tab(lab, source):
    tab = BotTab(lab.tasks(), lab, lab, TEXTS, Handling())
    tab.open(source)
    return tab


@pytest.mark.parametrize(("piece_ms", "pieces"), [(1000, 1), (100, 19), (0, 398)])
def test_the_bots_game_is_the_one_that_python_plays_at_any_speed(lab, piece_ms, pieces):
    tab = bot_tab(lab, examples(Sources())["simple.py"])
    tab.set_speed(piece_ms)
    tab.run()
    lab.wait(1995)
    tab.stop()
    lab.wait(1000)
    game = lab.driver.game
    same = play(simple.bot, MARATHON, game.seed, game.pieces)
    assert (game.board, game.score, lab.activity) == (same.board, same.score, "ready")
    assert game.pieces == pieces or same.over


def test_ten_games_are_scored_alike_however_slowly_the_bot_thinks(lab):
    lab.thinking_ms = 900
    bot_tab(lab, FIRST).score()
    lab.wait(600_000)
    games = [play(lambda view: view.placements[0], MARATHON, seed) for seed in SEEDS]
    assert lab.scores == [(game.seed, game.pieces, game.score) for game in games]
    assert lab.status.startswith("Mean score")


def test_a_scored_game_stops_at_its_last_piece(lab, monkeypatch):
    monkeypatch.setattr("tetris_web.lab.bot_tab.SCORED_PIECES", 3)
    bot_tab(lab, FIRST).score()
    lab.wait(1000)
    assert [pieces for _, pieces, _ in lab.scores] == [3] * len(SEEDS)


def test_a_bot_that_fails_ends_the_run_at_its_line(lab):
    bot_tab(lab, "print('hello')\ndef bot(view):\n    1 / 0").run()
    lab.wait(100)
    assert (lab.activity, lab.line, lab.output[:5]) == ("ready", 3, "hello")


def test_rules_are_read_after_a_pause_in_the_typing_and_played_to_their_end(lab):
    tab = RulesTab(lab.tasks(), lab, lab, TEXTS, Handling())
    tab.open("width = 6")
    tab.edited("width = 600")
    lab.wait(400)
    tab.run()
    assert (lab.line, lab.activity, lab.driver.game.rules.width) == (1, "ready", 6)

    tab.edited("width = 8")
    tab.run()
    while lab.keys.wants(Button.HARD_DROP):
        lab.keys.press("key", Button.HARD_DROP, lab.now)
    assert (lab.driver.game.rules.width, lab.driver.game.over, lab.activity) == (8, True, "ready")
    assert f"{lab.driver.game.pieces} pieces" in lab.status


@pytest.mark.parametrize(
    ("language", "goal", "says"),
    [
        ("en", "lines = 1", "You won! The goal was reached after 1 piece, with"),
        ("en", "lines = 2", "You won! The goal was reached after 2 pieces, with"),
        ("en", "time_ms = 500", "Time ran out after 1 piece, with"),
        ("es", "lines = 1", "¡Has ganado! Objetivo alcanzado tras 1 pieza, con"),
        ("es", "lines = 2", "¡Has ganado! Objetivo alcanzado tras 2 piezas, con"),
    ],
)
def test_the_rules_tab_says_how_a_game_ended(lab, language, goal, says):
    lab.texts = Texts(languages(SiteConfig(), Sources().static)[language])
    tab = RulesTab(lab.tasks(), lab, lab, lab.texts, Handling())
    tab.open(f'width = 4\nclear_delay_ms = 10\n[pieces.I]\nshape = "####"\n[goal]\n{goal}')
    tab.run()
    while lab.keys.wants(Button.HARD_DROP):
        lab.keys.press("key", Button.HARD_DROP, lab.now)
        lab.keys.release("key", Button.HARD_DROP, lab.now)
        lab.wait(1000)
    assert lab.status.startswith(says)


def test_the_visitor_plays_against_their_own_edit(lab):
    tab = bot_tab(lab, "not python")
    tab.edited("print('mine')\n" + FIRST)
    tab.set_speed(100)
    tab.play()
    lab.wait(500)
    lab.keys.press("key", Button.HARD_DROP, lab.now)
    lab.keys.press("key", Command.PAUSE, lab.now)
    own, rival = (player.game for player in lab.driver.round.players)
    assert (own.pieces, rival.pieces, lab.activity, lab.output) == (1, 4, "ready", "mine\n")
    tab.play()
    lab.wait(10_000)
    assert (rival.over, lab.status, lab.activity) == (True, "You beat your bot.", "ready")


def test_an_edit_that_fails_in_a_match_points_at_its_line(lab):
    bot_tab(lab, "def bot(view):\n    1 / 0").play()
    lab.wait(100)
    assert (lab.activity, lab.line, lab.status) == ("ready", 2, "Your code raised an error.")


def test_a_run_whose_worker_is_ended_says_so(lab):
    bot_tab(lab, FIRST).run()
    lab.workers[0].stop()
    lab.wait(10_000)
    assert (lab.activity, lab.status) == ("ready", TEXTS("lab.problem.broken"))


def test_a_match_whose_worker_is_ended_pauses_and_goes_on(lab):
    tab = bot_tab(lab, FIRST)
    tab.set_speed(1000)
    tab.play()
    lab.wait(1500)
    lab.workers[0].stop()
    lab.wait(11_000)
    rival = lab.driver.round.players[1].game
    assert (lab.activity, rival.pieces, "paused" in lab.status) == ("ready", 2, True)
    tab.play()
    lab.wait(1500)
    assert (lab.activity, rival.pieces > 2) == ("playing", True)


def test_a_match_goes_on_at_the_speed_chosen_during_its_pause(lab):
    tab = bot_tab(lab, examples(Sources())["simple.py"])
    tab.set_speed(1000)
    tab.play()
    lab.wait(2500)
    rival = lab.driver.round.players[1].game
    lab.keys.press("key", Command.PAUSE, lab.now)
    assert (lab.activity, rival.pieces) == ("ready", 2)
    tab.set_speed(100)
    tab.play()
    lab.wait(1550)
    assert rival.pieces == 13
