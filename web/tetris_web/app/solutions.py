"""Look for a puzzle's solution without freezing the page, and show it being played."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from tetris import Game, Placement, Replay
from tetris.puzzles import DEFAULT_BUDGET, Outcome, Puzzle, Result, solving
from tetris.session import BotPlayer, Pace

from .modes import Position
from .scenes.scene import Navigation
from .scheduler import Scheduler, work_in_slices
from .stage import SLICE_MS
from .texts import Texts

SHOWN_AT = Pace(piece_ms=700, press_ms=220, row_ms=45)  # the first is the look before each move


class Solutions:
    """`back` is where the player goes afterwards, whatever is found."""

    def __init__(
        self, go: Navigation, back: Callable[[], None], notify: Callable[[str], None], texts: Texts
    ) -> None:
        self._go, self._back, self._notify, self._texts = go, back, notify, texts

    def of_puzzle(self, puzzle: Puzzle) -> None:
        self._show(solving(puzzle), puzzle, puzzle.game(), "solution")

    def perfect_clear(self, position: Position, hold: bool = True, can_hold: bool = True) -> None:
        """With only the position's own pieces."""
        puzzle = Puzzle(position.board, position.queue, "perfect", 0, hold)
        rules = puzzle.rules.changed(name="Perfect clear")
        game = Game(rules, board=position.board, queue=position.queue)
        self._show(solving(puzzle, can_hold=can_hold), puzzle, game, "perfect")

    def _show(self, search: Iterator[Result], puzzle: Puzzle, game: Game, section: str) -> None:
        latest, texts = Result(Outcome.SEARCHING, 0), self._texts

        def steps() -> Iterator[int]:
            nonlocal latest
            for latest in search:
                yield latest.positions

        def done() -> None:
            if latest.outcome is Outcome.SOLVED:
                self._go.watch([demonstration(game, latest.placements)], self._back)
            else:
                self._back()
            if (key := f"{section}.{latest.outcome}") in texts:
                count = len(latest.placements or puzzle.pieces)
                self._notify(texts(key, budget=texts.number(DEFAULT_BUDGET), count=count))

        self._go.wait(steps(), DEFAULT_BUDGET, done, texts("puzzle.searching"), self._back)


class SolutionCheck:
    """Tells whoever shares a puzzle whether it has a solution. It searches in slices.

    `say` is given the words, and whether they are a warning.
    """

    def __init__(
        self, scheduler: Scheduler, say: Callable[[str, bool], None], texts: Texts
    ) -> None:
        self._scheduler, self._say, self._texts = scheduler, say, texts
        self._search: Iterator[Result] | None = None
        self._puzzle: Puzzle | None = None

    def check(self, puzzle: Puzzle | None) -> None:
        """Give up any earlier search, and start on this puzzle if there is one."""
        if puzzle == self._puzzle:
            return
        self._puzzle, self._search = puzzle, solving(puzzle) if puzzle else None
        self._say(self._texts("puzzle.searching") if puzzle else "", False)
        if self._search:
            work_in_slices(self._scheduler, self._steps(self._search), SLICE_MS, lambda: None)

    def _steps(self, search: Iterator[Result]) -> Iterator[int]:
        while search is self._search and (result := next(search, None)):
            if result.outcome is not Outcome.SEARCHING:
                solved = result.outcome is Outcome.SOLVED
                key = "solution.exists" if solved else f"solution.{result.outcome}"
                self._say(self._texts(key, budget=self._texts.number(DEFAULT_BUDGET)), not solved)
            yield result.positions


def demonstration(game: Game, solution: Sequence[Placement]) -> Replay:
    for placement in solution:
        assert game.piece
        placement = placement._replace(hold=placement.piece.name != game.piece.name)
        route = game.route(placement)
        piece_ms = SHOWN_AT.piece_ms + sum(SHOWN_AT.gaps_ms(route))
        player = BotPlayer(game, lambda view: None, SHOWN_AT._replace(piece_ms=piece_ms))
        player.ask()
        player.answer(placement, route)
        player.advance(piece_ms)
    return game.replay()
