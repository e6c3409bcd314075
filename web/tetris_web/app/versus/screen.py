"""Draws a match's two boards, over their names or over each person's keys."""

from __future__ import annotations

from tetris import Button

from ...binding.callbacks import Callbacks
from ...binding.dom import Element, by_id, make
from ..shell.browser.page import Page
from ..shell.scene import Bindings
from ..ui.screens.game import GameScreen
from ..ui.screens.seats import named_seats, two_seats
from .scene import MatchScene

LEGEND = (
    ("legend.move", Button.LEFT, Button.RIGHT),
    ("legend.turn", Button.ROTATE_CCW, Button.ROTATE_CW),
    ("action.SOFT_DROP", Button.SOFT_DROP),
    ("action.HARD_DROP", Button.HARD_DROP),
    ("action.HOLD", Button.HOLD),
)


class MatchScreen(GameScreen):
    def __init__(self, page: Page, scene: MatchScene) -> None:
        self._match = scene
        super().__init__(page, scene)
        for view, tally in zip(self.views, scene.tallies, strict=True):
            view.stats.show_given("tally", tally)

    @property
    def stats(self) -> list[str]:
        return ["attack", "tally" if self._match.is_series else "lines", "time"]

    @property
    def layout(self) -> object:
        return self._match.shared_keys if self._match.two_people else self._match.names

    def seats(self, callbacks: Callbacks) -> list[Element]:
        if not self._match.two_people:
            return named_seats(callbacks, by_id("stage"), self._match.names)
        legends = map(self._legend, self._match.shared_keys)
        return two_seats(callbacks, by_id("stage"), legends, "two-people")

    def _legend(self, keys: Bindings) -> Element:
        legend = make("dl", class_="legend")
        for name, *buttons in LEGEND:
            labels = (self._page.labels.label(code) for b in buttons for code in keys[b][:1])
            chips = make("dd", *(make("kbd", label) for label in labels))
            legend.append(make("div", make("dt", self._match.texts(name)), chips))
        return legend
