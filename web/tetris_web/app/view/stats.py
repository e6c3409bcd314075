"""The numbers beside the board."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from tetris import Game
from tetris.rules.goals import garbage_left

from ..texts import Texts

COUNT_UP_MS = 300
FRAME_MS = 16


class CountUp:
    """A number that runs up to its target, in the same time at any frame rate."""

    def __init__(self, value: int) -> None:
        self._start = self._target = self.shown = value
        self._since_ms = 0

    def towards(self, target: int, now_ms: int) -> int:
        if target != self._target:
            self._start, self._target, self._since_ms = self.shown, target, now_ms - FRAME_MS
        left = max(0.0, 1 - (now_ms - self._since_ms) / COUNT_UP_MS)
        self.shown = target - int((target - self._start) * left * left)
        return self.shown


def usual_figures(game: Game) -> list[str]:
    goal = game.rules.goal
    wanted = {
        "score": not goal.is_race,
        "pieces": goal.is_race,
        "pace": bool(goal.lines),
        "garbage": goal.garbage,
        "lines": not goal.garbage,
        "level": not goal.is_race,
        "time": True,
    }
    return [name for name in wanted if wanted[name]]


class Stats:
    """`figures` shows each one's text, by name. The pace is against `best_splits_ms`, which is
    when a best game cleared each line.
    """

    def __init__(
        self,
        figures: Mapping[str, Callable[[str], None]],
        game: Game,
        texts: Texts,
    ) -> None:
        self._figures = figures
        self._texts = texts
        self.best_splits_ms: Sequence[int] = ()
        self._count_up = CountUp(game.score)
        self._lines = game.lines
        self._show("pace", "–")

    def show_totals(self, game: Game) -> None:
        """After anything has happened."""
        goal = game.rules.goal
        self._show("pieces", str(game.pieces))
        self._show("lines", f"{game.lines}/{goal.lines}" if goal.lines else str(game.lines))
        self._show("attack", str(game.attack))
        self._show("level", str(game.level))
        if goal.garbage:
            self._show("garbage", str(garbage_left(game.board)))
        if game.lines > self._lines and (best := self.best_splits_ms):
            behind_ms = game.time_ms - best[min(game.lines, len(best)) - 1]
            sign = "+" if behind_ms > 0 else "−"
            self._show("pace", sign + self._texts.number(abs(behind_ms) / 1000, 2))
        self._lines = game.lines

    def show_running(self, game: Game, still: bool) -> None:
        """In every frame."""
        goal, time_ms = game.rules.goal, game.time_ms
        if still:
            self._count_up = CountUp(game.score)
        self._show("score", self._texts.number(self._count_up.towards(game.score, time_ms)))
        if goal.time_ms:
            self._show("time", self._texts.clock(goal.time_ms - time_ms + 999))
        else:
            self._show("time", self._texts.clock(time_ms, (3 if still else 1) * goal.is_race))

    def idle_ms(self, game: Game) -> int:
        if "score" in self._figures and self._count_up.shown != game.score:
            return 0
        tick_ms = 100 if game.rules.goal.is_race and "time" in self._figures else 1000
        return tick_ms - game.time_ms % tick_ms

    def _show(self, name: str, text: str) -> None:
        if name in self._figures:
            self._figures[name](text)
