"""A puzzle: a game with a task, a retry, and a solution on request."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from tetris import Placement, Replay
from tetris.events import Ending
from tetris.puzzles import DEFAULT_BUDGET, Outcome, Puzzle, Result, solving
from tetris.session import BotPlayer, Pace

from ..puzzles import following, task
from .result import Card
from .scene import Screen
from .solo import Solo

SHOWN_AT = Pace(piece_ms=700, press_ms=220, row_ms=45)  # the first is the look before each move


class PuzzleAttempt(Solo):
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
        return {self._texts("puzzle.retry"): self.restart, self._texts("puzzle.show_me"): self.hint}

    @property
    def counts_down(self) -> bool:
        return False

    def hint(self) -> None:
        latest = Result(Outcome.SEARCHING, 0)

        def steps() -> Iterator[int]:
            nonlocal latest
            for latest in solving(self.puzzle):
                yield latest.positions

        def carry_on() -> None:
            over = self.screen is Screen.OVER
            self.go.again(self.setup) if over else self.go.play(
                self.setup, self.games, self.autosave.save
            )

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
        buttons: dict[str, Callable[[], None]] = {}
        if not solved:
            buttons[texts("puzzle.show_me")] = self.hint
        elif coming := following(self.setup.puzzle_id):
            buttons[texts("puzzle.next")] = lambda: self.go.next_puzzle(coming)
        headline = texts("puzzle.solved" if solved else "puzzle.failed")
        return Card(self.setup.name, headline, self.task, buttons=buttons)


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
