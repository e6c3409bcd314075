"""A fumen, a page at a time, and the way to play on from any of them."""

from __future__ import annotations

from tetris import Button, Rules, fumen, slides
from tetris.game.dealer import join_queue
from tetris.puzzles.puzzle import HEADROOM, MIN_HEIGHT, free_rules
from tetris.rules import MAX_PREVIEWS
from tetris.user_text import plain_text

from ...binding.controls import Action
from ..modes.kinds import StartPosition
from ..modes.positions import free_play
from ..shell.app import App
from ..shell.page_state import PageState
from ..shell.scene import Bindings, Scene, with_arrows

STEPS: dict[Action, int] = {Button.LEFT: -1, Button.RIGHT: 1}


class FumenPages(Scene):
    """The scene that shows a fumen. `number` counts from 1, and every page fits the `rules`."""

    drawn_by = "replays.screens.pages.PagesScreen"

    def __init__(self, app: App, pages: fumen.Pages) -> None:
        super().__init__(app, PageState.PAGES)
        self._pages = pages
        self.slides = slides.of_fumen(pages)
        self.number = min(app.selection.linked_page, len(pages))
        queued = max(len(slide.queue) for slide in self.slides)
        self.rules = Rules.preset("marathon").changed(
            height=max(MIN_HEIGHT, *(slide.height + HEADROOM // 2 for slide in self.slides)),
            spawn="inside",
            hold=bool(queued),
            previews=MAX_PREVIEWS if queued else 0,
        )

    @property
    def slide(self) -> slides.Slide:
        return self.slides[self.number - 1]

    @property
    def comment(self) -> str:
        """The page's comment, without controls that would reverse it."""
        return "\n".join(map(plain_text, self.slide.comment.splitlines()))

    @property
    def place(self) -> str:
        return self.texts("pages.place", number=self.number, count=len(self.slides))

    def open(self) -> None:
        self.navigator.remember()

    def details(self) -> dict[str, object]:
        board, piece, hold, queue, comment, _ = self.slide
        return {
            "page": self.number,
            "pages": len(self.slides),
            "board": str(board),
            "piece": piece and {"name": piece.name, "cells": piece.cells},
            "hold": hold,
            "queue": queue,
            "comment": comment,
        }

    def turn_to(self, number: int) -> None:
        self.number = max(1, min(number, len(self.slides)))
        self.app.selection.keep_page(self.number)
        self.changed()

    def step(self, direction: int) -> None:
        self.turn_to(self.number + direction)

    def restart(self) -> None:
        self.turn_to(1)

    def confirm(self) -> bool:
        self.turn_to(self.number % len(self.slides) + 1)
        return True

    def bindings(self, own: Bindings) -> Bindings:
        return with_arrows(own)

    def wants(self, action: Action) -> bool:
        return action in STEPS  # so that the other arrows still scroll a post

    def press(self, source: str, action: Action, at_ms: float) -> None:
        self.step(STEPS.get(action, 0))

    def try_from_here(self) -> None:
        """Play on from this page, with the quiz's pieces or else those that the pages place."""
        board, _, hold, queue, *_ = self.slide
        board = board.cleared()
        pages = self._pages[self.number - 1 :]
        coming = (page.piece.name for page in pages if page.piece and page.lock)
        position = StartPosition(board, join_queue(hold, queue) or "".join(coming))
        self.app.play(free_play(position, free_rules(board), self.texts))
