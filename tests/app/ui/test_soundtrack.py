"""Sounds follow combos, the level, garbage and danger."""

from tests.support.scenario import play, start
from tetris_web.app.ui.soundtrack import Soundtrack

WELL = "#########.\n"
I_IN_THE_WELL = "cw right*5 hard_drop"


class Ears(list):
    def __init__(self, game):
        self.game, self.soundtrack = game, Soundtrack(self, game)

    def play(self, name, semitones=0):
        self.append((name, semitones))

    def transpose(self, semitones):
        self.key = semitones

    def hear(self, happened):
        self.clear()
        self.soundtrack.hear(happened, self.game)
        return dict(self)


def test_combos_rise_in_pitch_and_the_music_with_the_level():
    ears = Ears(game := start("III", "#.........\n" + WELL * 12))
    assert ears.key == 0
    assert [ears.hear(play(game, I_IN_THE_WELL))["quad"] for _ in range(3)] == [0, 2, 4]
    assert (game.level, ears.key, Ears(start(start_level=20)).key) == (2, 1, 5)


def test_garbage_and_danger_have_sounds_of_their_own():
    ears = Ears(game := start("OO", "#.........\n" * 10))
    assert set(ears.hear(game.receive(2))) == {"attack"}
    assert set(ears.hear(game.receive(4))) == {"attack", "danger"}
    assert set(ears.hear(play(game, "hard_drop"))) == {"drop", "garbage"}
    assert "danger" in ears.hear(play(game, "1000ms hard_drop"))
