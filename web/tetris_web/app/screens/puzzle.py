"""A puzzle: a game with its task above the board, a retry, and a solution on request."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from tetris import Game
from tetris.events import Ending
from tetris.puzzles import DEFAULT_BUDGET, Outcome, Puzzle, solving
from tetris.puzzles import Result as Search

from ..browser.dom import Element, by_id, make
from ..play import Play
from ..puzzles import demonstration, following, task
from ..view.board import BoardView
from .result import Result
from .solo import Solo
from .viewer import open_viewer
from .waiting import Waiting


class PuzzleScene(Solo):
    @property
    def _puzzle(self) -> Puzzle:
        assert self.setup.puzzle
        return self.setup.puzzle

    def new_game(self) -> Game:
        return self._puzzle.game(self.app.settings.handling)

    def wants_countdown(self) -> bool:
        return False

    def mount(self) -> None:
        app, board = self.app, make("div")
        bar = make(
            "div",
            make("p", task(self._puzzle, app.texts)),
            self._button("retry", self.restart),
            self._button("show_me", self.hint),
            class_="task",
        )
        seat = make("div", bar, board, class_="puzzle")
        by_id("stage").append(seat)
        self.callbacks.at_close(lambda: seat.remove())
        view = BoardView(board, self.game, app.texts, app.appearance(), figures=("lines",))
        self.plays.append(Play(self.callbacks, self.game, view, app.audio, self.happened))

    def hint(self) -> None:
        app, searches = self.app, list[Search]()

        def steps() -> Iterator[int]:
            for search in solving(self._puzzle):
                searches[:] = [search]
                yield search.positions

        def done() -> None:
            [search] = searches
            if search.outcome is Outcome.SOLVED:
                open_viewer(app, demonstration(self._puzzle, search.placements), self.restart)
            else:
                app.play(self.setup)
                budget = app.texts.number(DEFAULT_BUDGET)
                app.shell.notify(app.texts(f"puzzle.{search.outcome}", budget=budget))

        app.show(Waiting(app, steps(), DEFAULT_BUDGET, done, "puzzle.searching"))

    def show_result(self, replay: str) -> str:
        texts, solved = self.app.texts, self.game.ending is Ending.GOAL
        result, coming = Result(self.callbacks, self.app), following(self.setup.choice)
        if not solved:
            result.add_button(self._button("show_me", self.hint))
        elif coming:
            result.add_button(self._button("next", lambda: self._move_on(coming)))
        headline = texts("puzzle.solved" if solved else "puzzle.failed")
        return result.show(self.game, self.setup.name, headline, task(self._puzzle, texts), False)

    def _move_on(self, name: str) -> None:
        self.app.choose("puzzle", name)
        self.restart()

    def _button(self, name: str, action: Callable[[], None]) -> Element:
        button = make("button", self.app.texts(f"puzzle.{name}"))
        self.callbacks.on(button, "click", lambda _: action())
        return button
