"""Draws the console under the editor: what the bot printed, its scores, and a status line."""

from __future__ import annotations

from collections.abc import Sequence

from tetris import Game

from ..app.shell.texts import Texts
from ..binding.callbacks import Callbacks
from ..binding.dom import Element, by_id, make
from ..binding.timing import Timer

KEPT_CHARACTERS = 20_000
REDRAW_MS = 100
FIGURES = ("pieces", "lines", "score")


class LabConsole:
    def __init__(self, callbacks: Callbacks, texts: Texts) -> None:
        self._texts = texts
        self._text = ""
        self._stale = False
        self.line = 1  # of the code, that the last complaint was about
        self._redraw = Timer(callbacks, self._draw)

    def clear(self) -> None:
        self._text = ""
        by_id("scores").hidden = True
        by_id("score-rows").replaceChildren()
        by_id("score-means").replaceChildren()

    def write(self, text: str) -> None:
        self._text = (self._text + text)[-KEPT_CHARACTERS:]
        if not self._stale:
            self._stale = True
            self._redraw.start(REDRAW_MS)

    def say(self, status: str, **values: object) -> None:
        self._show(self._texts(f"lab.status.{status}", **values), "quiet", None)

    def complain(self, message: str, line: int | None) -> None:
        self._show(message, "problem", line)

    def show_scores(self, games: Sequence[Game]) -> None:
        texts = self._texts

        def row(name: str, values: Sequence[float]) -> Element:
            cells = (make("td", texts.number(value)) for value in values)
            return make("tr", make("th", name, scope="row"), *cells)

        stats = [[getattr(game, name) for name in FIGURES] for game in games]
        means = [sum(column) / len(games) for column in zip(*stats, strict=True)]
        by_id("score-rows").replaceChildren(*map(row, (str(game.seed) for game in games), stats))
        by_id("score-means").replaceChildren(row(texts("lab.mean"), means))
        by_id("scores").hidden = False

    def _show(self, message: str, style: str, line: int | None) -> None:
        status, link = by_id("lab-status"), by_id("go-to")
        status.textContent, status.className = message, style
        self.line = line or 1
        link.textContent, link.hidden = self._texts("lab.go_to", line=self.line), not line
        self._draw()

    def _draw(self) -> None:
        self._stale = False
        by_id("output").textContent = self._text
        by_id("console").scrollTop = by_id("console").scrollHeight
