"""A puzzle: a game with a task, a retry, and a solution on request."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from tetris import Placement, Replay
from tetris.events import Ending
from tetris.puzzles import DEFAULT_BUDGET, Outcome, Puzzle, Result, solving
from tetris.session import BotPlayer, Pace

from ..puzzles import following, remainder, task
from ..scheduler import work_in_slices
from .result import Card
from .scene import Screen
from .solo import Solo

SHOWN_AT = Pace(piece_ms=700, press_ms=220, row_ms=45)  # the first is the look before each move
HINT_SLICE_MS = 12


class PuzzleAttempt(Solo):
    _searches = 0  # for a hint. One for an earlier piece gives up

    @property
    def puzzle(self) -> Puzzle:
        assert self.setup.puzzle
        return self.setup.puzzle

    @property
    def task(self) -> str:
        return task(self.setup.rules, self._texts)

    @property
    def buttons(self) -> dict[str, Callable[[], None]]:
        """Beside the task, by label."""
        return {
            self._texts("puzzle.retry"): self.restart,
            self._texts("puzzle.show_me"): self.show_me,
        }

    @property
    def counts_down(self) -> bool:
        return False

    def hint(self) -> None:
        """Where this piece goes in a solution from here."""
        game, latest = self.game, Result(Outcome.SEARCHING, 0)
        self._searches = search = self._searches + 1

        def steps() -> Iterator[int]:
            nonlocal latest
            for latest in solving(remainder(self.puzzle, game)):
                yield latest.positions
                if search != self._searches:
                    return

        def done() -> None:
            if search != self._searches:
                return
            if latest.outcome is not Outcome.SOLVED:
                self._notify(self._texts(f"hint.{latest.outcome}"))
            elif latest.placements[0].hold:
                self._notify(self._texts("hint.hold" if game.can_hold else "hint.held"))
            else:
                self._show_hint(latest.placements[0].cells)

        if game.piece:
            work_in_slices(self._scheduler, steps(), HINT_SLICE_MS, done)

    def _piece_changed(self) -> None:
        self._searches += 1
        self._show_hint(())

    def show_me(self) -> None:
        latest = Result(Outcome.SEARCHING, 0)

        def steps() -> Iterator[int]:
            nonlocal latest
            for latest in solving(self.puzzle):
                yield latest.positions

        def carry_on() -> None:
            if self.screen is Screen.OVER:
                self.go.again(self.setup)
            else:
                self.go.play(self.setup, self.games, self.autosave.save)

        def done() -> None:
            if latest.outcome is Outcome.SOLVED:
                self.go.watch(demonstration(self.puzzle, latest.placements), carry_on)
            else:
                carry_on()
                budget = self._texts.number(DEFAULT_BUDGET)
                self._notify(self._texts(f"puzzle.{latest.outcome}", budget=budget))

        self.go.wait(steps(), DEFAULT_BUDGET, done, self._texts("puzzle.searching"))

    def _card(self) -> Card:
        texts, solved = self._texts, self.game.ending is Ending.GOAL
        card = Card(
            self.setup.name, texts("puzzle.solved" if solved else "puzzle.failed"), self.task
        )
        if not solved:
            return card._replace(buttons={texts("puzzle.show_me"): self.show_me})
        coming = following(self.setup.puzzle_id)
        return card._replace(next=lambda: self.go.next_puzzle(coming)) if coming else card


def demonstration(puzzle: Puzzle, solution: Sequence[Placement]) -> Replay:
    game = puzzle.game()
    for placement in solution:
        route = game.route(placement)
        piece_ms = SHOWN_AT.piece_ms + sum(SHOWN_AT.gaps_ms(route))
        player = BotPlayer(game, lambda view: None, SHOWN_AT._replace(piece_ms=piece_ms))
        player.ask()
        player.answer(placement, route)
        player.advance(piece_ms)
    return game.replay()
