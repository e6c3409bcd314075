"""A reward is as big as the deed: effects, sounds, and what the result card says has changed."""

from itertools import count

import pytest

from tests.support.scenario import play, start
from tests.support.site import SITE
from tests.support.staging import position, record, saved, settings
from tests.support.visit import Visit
from tetris import Button
from tetris_web.app.ui.effects import Effects
from tetris_web.app.ui.soundtrack import Soundtrack

WELL = "#########.\n"
I_IN_THE_WELL = "cw right*5 hard_drop"
SLOT = "####......\n###...####\n####.#####"


class Watcher:
    def __init__(self, game, level="full", ms_apart=1000):
        self.game, self._level, clock = game, level, count(0, ms_apart)
        self.effects = Effects(lambda: next(clock), SITE.texts)

    def after(self, script):
        happened, game = play(self.game, script), self.game
        made = (self.effects.after(event, game, self._level, lambda _: "red") for event in happened)
        return [effect for effects in made for effect in effects]


def clearing(lines, **options):
    board = "#.........\n" * (5 - lines) + WELL * lines
    return Watcher(start("I", board), **options).after(I_IN_THE_WELL)


def test_each_kind_of_clear_is_distinct_and_a_greater_one_has_more():
    spin = Watcher(start("T", SLOT)).after("cw soft_drop_to_floor cw hard_drop")
    perfect = Watcher(start("I", WELL * 4)).after(I_IN_THE_WELL)
    clears = [*map(clearing, range(1, 5)), perfect]
    kinds = [{e.kind for e in effects if e.name == "sweep"} for effects in (*clears, spin)]
    assert kinds == [{k} for k in ("single", "double", "triple", "quad", "perfect", "spin")]
    assert list(map(len, clears)) == sorted(set(map(len, clears)))
    assert [e.text for e in spin if e.name == "call-out"] == ["T-spin double"]


def test_points_rise_from_where_they_were_earned_clear_of_the_stack():
    watcher = Watcher(start("I", "......###.\n" * 3 + WELL))
    [points] = (e for e in watcher.after(I_IN_THE_WELL) if e.name == "points")
    assert (points.text, points.x, points.y) == ("+100", 8.5, 3)


def test_back_to_back_and_combo_are_counted_until_they_break():
    watcher, said = Watcher(start("IIIO", "#.........\n" + WELL * 12)), []
    for script in [I_IN_THE_WELL] * 3 + ["hard_drop"]:
        watcher.after(script)
        said.append(watcher.effects.streaks(watcher.game).split("\n"))
    both = [[f"Back to back ×{n}", f"Combo ×{n}"] for n in (1, 2)]
    assert said == [[""], *both, ["Back to back ×2"]]


def test_the_board_answers_a_hard_drop_and_its_trails_keep_the_flash_limit():
    watcher = Watcher(start("OOOO"), ms_apart=100)
    bump, trail = watcher.after("left*4 hard_drop")
    assert (bump.name, trail[:6]) == ("bump", ("trail", "", 0, 1, 2, 8))
    assert [e.name for e in watcher.after("hard_drop*3")] == ["bump", "trail", "bump", "bump"]


@pytest.mark.parametrize(
    ("level", "names"),
    [("off", set()), ("still", {"call-out", "points"}), ("calm", {"call-out", "points", "sweep"})],
)
def test_one_setting_turns_them_down(level, names):
    assert {effect.name for effect in clearing(4, level=level)} == names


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


def sprint_card(best_ms):
    game = won_sprint()
    best = record("sprint", 1, best_ms, [best_ms * n // 40 for n in range(1, 41)])
    page = Visit("?mode=sprint", saved("sprint", game) | best)
    return page, page.result()


def won_sprint():
    game = position("sprint", "", "I" * 100)
    for _ in range(10):
        for column in range(10):
            play(game, f"200ms cw left*5 right*{column} hard_drop")
    return game


@pytest.mark.parametrize(
    ("best_ms", "margin", "difference"),
    [(24_000, "4.000 s faster than your old best", "−"), (18_000, "2.000 s behind your best", "+")],
)
def test_the_card_gives_the_margin_and_the_splits(best_ms, margin, difference):
    _, card = sprint_card(best_ms)
    assert (card.headline, card.margin, card.is_best) == ("0:20.000", margin, difference == "−")
    assert [split[:2] for split in card.splits] == [
        *(("Lines 1–10", "6.00"), ("11–20", "4.00"), ("21–30", "6.00"), ("31–40", "4.00"))
    ]
    assert card.splits[0].difference == {"−": "−0.00", "+": "+1.50"}[difference]
    assert "Time" not in card.stats
    assert (card.chart.top, card.chart.times) == (6, ["0:00", "0:05", "0:10", "0:15"])


def test_a_game_played_by_touch_has_no_finesse():
    cards = []
    for by_touch in (False, True):
        page = Visit("", record("marathon", 5000))
        page.start()
        page.scene.by_touch = by_touch
        cards.append(page.top_out())
    assert ["Finesse faults" in card.stats for card in cards] == [True, False]
    assert cards[1].margin == f"{5000 - page.game.score:,} short of your best"


def test_closing_a_games_replay_comes_back_to_its_card_and_ranks_it_only_once():
    page = Visit()
    page.start()
    card, told = page.top_out(), len(page.messages)
    page.scene.watch()
    page.wait(100)
    page.scene.back()
    assert (page.screen, page.result(), len(page.messages)) == ("over", card, told)
    assert len(page.records("marathon")) == 1
    assert page.start().pieces == 0


def test_live_faults_are_those_of_the_review_even_after_a_reload():
    page = Visit("?mode=sprint&seed=1", settings(live_figures=True))
    page.start()
    page.tap(Button.LEFT, Button.RIGHT, Button.HARD_DROP)
    assert page.scene.faults.count() == 2
    page = page.reload()
    page.start()
    page.tap(*[Button.ROTATE_CW] * 4, Button.HARD_DROP)
    assert page.scene.faults.count() == 6
    assert page.top_out().stats["Finesse faults"] == "6"
