"""Looks for a solution without freezing the page, and shows it being played."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from tetris import Game, Placement, Replay
from tetris.puzzles import DEFAULT_BUDGET, Outcome, Puzzle, Result, solving
from tetris.session import BotPlayer, Pace

from ..modes.kinds import StartPosition
from ..shell.app import App
from ..ui.waiting import Waiting, wait_for

SHOWN_AT = Pace(piece_ms=700, press_ms=220, row_ms=45)  # the first is the look before each move


def show_solution(app: App, puzzle: Puzzle, back: Callable[[], None]) -> None:
    """Show a puzzle's solution. `back` is where the player goes afterwards, whatever is found."""
    _show(app, solving(puzzle), puzzle, puzzle.game(), "solution", back)


def show_perfect_clear(
    app: App,
    position: StartPosition,
    back: Callable[[], None],
    hold: bool = True,
    can_hold: bool = True,
) -> None:
    """Show a perfect clear that uses only the position's own pieces, if there is one."""
    puzzle = Puzzle(position.board, position.queue, "perfect", 0, hold)
    game = Game(puzzle.rules.changed(name="Perfect clear"), board=puzzle.board, queue=puzzle.queue)
    _show(app, solving(puzzle, can_hold=can_hold), puzzle, game, "perfect", back)


def _show(
    app: App,
    search: Iterator[Result],
    puzzle: Puzzle,
    game: Game,
    section: str,
    back: Callable[[], None],
) -> None:
    found, texts = Result(Outcome.SEARCHING, 0), app.texts

    def steps() -> Iterator[int]:
        nonlocal found
        for found in search:
            yield found.positions

    async def solve(waiting: Waiting) -> None:
        await waiting.through(steps(), DEFAULT_BUDGET)
        if (key := f"{section}.{found.outcome}") in texts:
            count = len(found.placements or puzzle.pieces)
            app.notices.show(texts(key, budget=texts.number(DEFAULT_BUDGET), count=count))
        if found.outcome is Outcome.SOLVED and app.navigator.has("replays"):
            app.navigator.go("replays.watch", [demonstration(game, found.placements)], back)
        else:
            back()

    wait_for(app, solve, texts("puzzle.searching"), back)


def demonstration(game: Game, solution: Sequence[Placement]) -> Replay:
    """Return a replay of the solution, played slowly enough to follow."""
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
