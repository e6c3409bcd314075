"""The page's side of puzzles: which one is meant, what it asks, and its solution as a replay."""

from __future__ import annotations

from collections.abc import Sequence

from tetris import Button, Placement, Replay
from tetris.puzzles import PUZZLES, Puzzle, PuzzleError

from .address import Address
from .texts import Texts

# The pace at which a solution is shown.
LOOK_MS, PRESS_MS, SOFT_DROP_MS = 700, 220, 45


def chosen_puzzle(address: Address, last: str, texts: Texts) -> tuple[str, Puzzle, list[str]]:
    """Its id, which is empty for one that the address spells out; it; and what is wrong."""
    given, problems = address.puzzle, []
    try:
        if given.keys() - {"puzzle"}:
            board, queue, goal = (given.get(name, "") for name in ("board", "queue", "goal"))
            return "", Puzzle.parse(board, queue, goal, address.changes.get("hold", True)), []
    except PuzzleError as error:
        problems.append(texts("address.puzzle", name=error.field, reason=error))
    name = given.get("puzzle", last).lower()
    if name not in PUZZLES:
        if "puzzle" in given:
            allowed = ", ".join(PUZZLES)
            problems.append(
                texts("address.choice", name="puzzle", value=name[:40], allowed=allowed)
            )
        name = next(iter(PUZZLES))
    return name, PUZZLES[name], problems


def puzzle_labels(chosen: str, texts: Texts) -> dict[str, str]:
    labels = {name: f"{n}. {texts(f'puzzles.{name}')}" for n, name in enumerate(PUZZLES, 1)}
    return labels if chosen else {"": texts("puzzle.from_link"), **labels}


def task(puzzle: Puzzle, texts: Texts) -> str:
    key = f"puzzle.{puzzle.goal}" + ("_one" if puzzle.lines == 1 else "")
    return texts(key, lines=puzzle.lines)


def following(name: str) -> str | None:
    names = list(PUZZLES)
    return names[names.index(name) + 1] if name in names[:-1] else None


def demonstration(puzzle: Puzzle, solution: Sequence[Placement]) -> Replay:
    game = puzzle.game()
    for placement in solution:
        game.advance(LOOK_MS)
        for button in placement.buttons:
            game.advance(SOFT_DROP_MS if button is Button.SOFT_DROP else PRESS_MS)
            game.press(button)
            game.release(button)
    return game.replay()
