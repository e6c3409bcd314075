"""The numbers beside the board. An element is touched only when its text changes."""

from __future__ import annotations

from tetris import Game

from ..browser.dom import Element, make, set_style
from ..texts import Texts

COUNT_UP_MS = 300


class CountUp:
    """A number that runs up to its target, in the same time at any frame rate."""

    def __init__(self, value: int) -> None:
        self._start = self._target = self._shown = value
        self._since_ms = 0

    def towards(self, target: int, now_ms: int) -> int:
        if target != self._target:
            self._start, self._target, self._since_ms = self._shown, target, now_ms
        left = max(0.0, 1 - (now_ms - self._since_ms) / COUNT_UP_MS)
        self._shown = target - int((target - self._start) * left * left)
        return self._shown


class Figure:
    def __init__(self, parent: Element) -> None:
        self._element = make("span")
        parent.replaceChildren(self._element)
        self._text = ""

    def show(self, text: str) -> None:
        if text != self._text:
            if len(text) != len(self._text):
                set_style(self._element, characters=len(text))
            self._element.textContent = self._text = text


class Stats:
    def __init__(self, root: Element, game: Game, texts: Texts) -> None:
        self._texts = texts
        self._score, self._lines, self._level, self._time = (
            Figure(root.querySelector(f".{name}")) for name in ("score", "lines", "level", "time")
        )
        self._count_up = CountUp(game.score)

    def show(self, game: Game, still: bool) -> None:
        if still:
            self._count_up = CountUp(game.score)
        self._score.show(self._texts.number(self._count_up.towards(game.score, game.time_ms)))
        self._lines.show(str(game.lines))
        self._level.show(str(game.level))
        self._time.show(self._texts.clock(game.time_ms))
