"""One person's game of a mode, and what follows it: a result card, and a place in the history."""

from __future__ import annotations

from collections.abc import Sequence

from tetris import Replay, Review

from ..library import Standing
from ..scheduler import work_in_slices
from ..stored.lines import Line
from . import result
from .playing import SAVE_DELAY_MS, Playing
from .scene import IN_PLAY, Screen

RESULT_GUARD_MS = 500  # the last presses of a lost game must not dismiss its result
REVIEW_SLICE_MS = 6  # within a frame, since the card is still sliding in


class Solo(Playing):
    card: result.Card | None = None
    best_splits_ms: Sequence[int] = ()
    _line: Line | None = None  # in the history, once it is over
    _counted_faults: int | None = None  # of finesse, once they are counted
    _guarded = False

    @property
    def replays(self) -> list[Replay]:
        """To watch, share and keep. A recorded rival is no part of them."""
        return [game.replay() for game in self.games[: 1 if self.setup.rival else 2]]

    @property
    def won(self) -> bool:
        """A race is a record only if it is."""
        return self.round.match.winner == 0

    @property
    def ignores_presses(self) -> bool:
        return self._guarded

    @property
    def ending(self) -> str:
        """For the page around the game, once it is over."""
        if self.setup.opponent and self.round.match.over:
            return {0: "won", 1: "lost", None: "draw"}[self.round.match.winner]
        return str(self.game.ending or "finished")

    def open(self) -> None:
        if self.card:  # back from watching its replay
            self._guard(False)
            self._count_figures()
        else:
            self._library.run(self._load_splits())
            super().open()

    def carry_on(self) -> None:
        """After a visit to another scene."""
        if self.screen is Screen.OVER:
            self.go.again(self.setup)
        else:
            self.go.play(self.setup, self.games, self.autosave.save)

    def watch(self) -> None:
        self.go.watch(self.replays, lambda: self.go.reopen(self))

    def review(self) -> None:
        self.go.review(self.game.replay(), lambda: self.go.reopen(self))

    def share(self) -> None:
        self.go.compete(lambda competing: competing.share(self.replays))

    def challenge(self) -> None:
        self.go.compete(lambda competing: competing.challenge(self.game))

    def confirm(self) -> bool:
        if self.screen in IN_PLAY:
            return False
        if self.card and self.card.next:
            self.card.next()
        else:
            self.resume() if self.screen is Screen.PAUSED else self.restart()
        return True

    async def _load_splits(self) -> None:
        if splits := await self._library.best_splits_ms(self.setup):
            self.best_splits_ms = splits
            self.changed()

    def _end(self) -> None:
        self.card = self._card()
        self._scheduler.timer(lambda: self._guard(False)).start(RESULT_GUARD_MS)
        self._guarded = True
        self._library.run(self._rank())
        super()._end()
        self._count_figures()

    def _count_figures(self) -> None:
        if self.card and self.card.figures and not self.card.chart:
            review = Review(self.game.replay())

            def show_review() -> None:
                self.card = self._with_figures(self.card or self._card(), review)
                self._counted_faults = review.faults
                self._note_faults()
                self.changed()

            def begin() -> None:
                work_in_slices(self._scheduler, review.steps(), REVIEW_SLICE_MS, show_review)

            self._scheduler.timer(begin).start(SAVE_DELAY_MS)

    async def _rank(self) -> None:
        standing = await self._finish_in_history()
        self.card = self._ranked(self.card or self._card(), standing)
        self.announcement, self._line = str(self.card), standing.line
        self._note_faults()
        self.changed()

    async def _finish_in_history(self) -> Standing:
        save = self.autosave.let_go()
        return await self._library.finish(
            self.setup, self.game, self.replays, save, won=self.won, by_touch=self.by_touch
        )

    def _note_faults(self) -> None:
        """Once both the history and the review have answered, in either order."""
        if self._line and self._counted_faults is not None and not self.by_touch:
            self._library.run(self._library.history.amend(self._line, faults=self._counted_faults))

    def _ranked(self, card: result.Card, standing: Standing) -> result.Card:
        return result.ranked(card, standing, self.game.rules.goal.lines, self._texts)

    def _card(self) -> result.Card:
        return self._with_figures(result.solo_card(self.game, self.setup, self._texts))

    def _with_figures(self, card: result.Card, review: Review | None = None) -> result.Card:
        return result.with_figures(card, self.game, review, self.by_touch, self._texts)

    def _guard(self, on: bool) -> None:
        self._guarded = on
        self.changed()
