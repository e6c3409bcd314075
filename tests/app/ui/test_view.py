"""What is shown beside and over a board, and whether there is sound."""

from functools import partial

import pytest

from tests.support.scenario import start
from tests.support.site import SITE
from tests.support.staging import played, position, record, saved
from tests.support.storage import Storage, Tab
from tests.support.visit import Visit
from tetris import Button, Rules
from tetris_web.app.shell.mute import Mute
from tetris_web.app.ui.layout import Beside, fit
from tetris_web.app.ui.stats import Stats, lines_left, side_of, usual_stats


class Figures(dict):
    def __init__(self, game, splits_ms=()):
        names = usual_stats(game)
        shown = {name: partial(self.__setitem__, name) for name in names}
        self._stats = Stats(shown, SITE.texts)
        self._stats.best_splits_ms = splits_ms
        self.follow(game)

    def follow(self, game):
        self._stats.show_totals(game)
        self._stats.show_time(game, still=True)


def test_ultra_shows_the_time_left_and_dig_the_garbage_left():
    assert Figures(played("ultra", 7, piece_ms=17_100))["time"] == "0:01"
    dig = Figures(start(board="####.#####", preset="dig"))
    assert dig == {"pieces": "0", "garbage": "1", "time": "0:00.000"}


def test_a_sprint_shows_its_pace_against_the_best():
    best = record("sprint", 1, splits_ms=[600_000 + line for line in range(40)], time_ms=600_039)
    page = Visit("?mode=sprint", saved("sprint", position("sprint", "###....###", "I")) | best)
    figures = Figures(page.start(), page.scene.ranking.best_splits_ms)
    page.wait(250)
    page.tap(Button.HARD_DROP)
    figures.follow(page.game)
    assert (figures["pace"], figures["lines"]) == ("−599.75", "1/40")
    assert (side_of(figures["pace"]), lines_left(page.game)) == ("ahead", "39")


@pytest.mark.parametrize(
    ("size", "cell", "one_side"), [((382, 630), 28, True), ((1272, 700), 31, False)]
)
def test_on_a_phone_the_panels_share_a_side_to_leave_the_well_more(size, cell, one_side):
    layout = fit(Rules.preset("marathon"), *size, ratio=1, largest=None, beside=Beside(stats=4))
    assert (layout.cell, layout.one_side) == (cell, one_side)


@pytest.mark.parametrize(
    ("asked", "embedded", "at_first", "stored"),
    [(None, False, False, True), (False, False, True, False), (None, True, True, None)],
)
def test_mute_is_stored_but_not_in_a_post(asked, embedded, at_first, stored):
    tab = Tab(storage := Storage())
    mute = Mute(tab.preferences, asked, embedded)
    assert mute.on == at_first
    mute.toggle()
    assert mute.levels == ((80, 100) if at_first else (0, 0))
    assert (tab.preferences.now.muted if storage else None) == stored
