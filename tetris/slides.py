"""Moments to show one after another: the pages of a fumen, or the pieces of a replay.

A fumen's comment may be a quiz, `#Q=[hold](in play)rest`, which each locked piece moves on.
After a `;` comes the next quiz, or a comment for when the pieces have run out.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from . import events
from .fumen import Page, Pages
from .game import Game, Replay
from .geometry.board import Board
from .geometry.pieces import Piece

QUIZ = re.compile(r"#Q=\[([IJLOSTZ]?)\]\(([IJLOSTZ]?)\)([IJLOSTZ]*)", re.IGNORECASE)


class Slide(NamedTuple):
    """One moment to show: a board, a piece on it, and the names of the held and next pieces."""

    board: Board
    piece: Piece | None = None  # where it is being put
    hold: str = ""
    queue: str = ""
    comment: str = ""
    time_ms: int = 0  # in a replay

    @property
    def height(self) -> int:
        """The number of rows that the stack and the piece reach."""
        cells = self.piece.cells if self.piece else ()
        return max([self.board.height, *(y + 1 for _, y in cells)])


def of_fumen(pages: Sequence[Page]) -> list[Slide]:
    """Return a slide for each page of a fumen.

    A quiz's hold and queue are as they stand before the page's piece is taken from them.
    """
    commented = pages.commented if isinstance(pages, Pages) else ()
    slides, quiz = [], _Quiz.read("")
    for number, page in enumerate(pages):
        if not number or number in commented or page.comment != pages[number - 1].comment:
            quiz = _Quiz.read(page.comment)
        slides.append(Slide(page.board, page.piece, quiz.hold, quiz.queue, quiz.words))
        if page.lock and page.piece:
            quiz = quiz.after(page.piece.name)
    return slides


class _Quiz(NamedTuple):
    hold: str
    queue: str  # the piece in play comes first
    rest: str  # of the comment

    @staticmethod
    def read(comment: str) -> _Quiz:
        while True:
            first, _, rest = comment.partition(";")
            if not (found := QUIZ.match(first := "".join(first.split()))):
                return _Quiz("", "", comment)
            hold, current, coming = (part.upper() for part in found.groups())
            if hold or current or coming:
                return _Quiz(hold if current else "", (current or hold) + coming, rest)
            comment = rest

    @property
    def words(self) -> str:
        return "" if self.queue else self.rest

    def after(self, name: str) -> _Quiz:
        """Return the quiz once this piece is played; unchanged if it does not offer the piece."""
        hold, current, coming = self.hold, self.queue[:1], self.queue[1:]
        if name != current:
            if name != (hold or coming[:1]):
                return self
            hold, coming = current, coming if hold else coming[1:]
        return _Quiz.read(f"#Q=[{hold}]({coming[:1]}){coming[1:]};{self.rest}")


def of_replay(replay: Replay) -> Iterator[Slide]:
    """Yield a slide as each piece locks, before any rows clear, and one of how the game ended."""
    game = replay.start()
    before = of_game(game)
    for step in replay.steps(game):
        for event in step.events:
            if isinstance(event, events.Locked):
                yield before._replace(board=event.board, piece=event.piece, time_ms=event.time_ms)
        before = of_game(game)
    yield before


def of_game(game: Game) -> Slide:
    hold, queue = game.held.name if game.held else "", "".join(p.name for p in game.previews)
    return Slide(game.board, None, hold, queue, time_ms=game.time_ms)
