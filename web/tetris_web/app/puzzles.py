"""The page's side of puzzles: which one is meant, what it asks, and which comes next."""

from __future__ import annotations

from tetris.puzzles import PUZZLES, Puzzle, PuzzleError

from .address import Address
from .texts import Texts


def chosen_puzzle(address: Address, last: str, texts: Texts) -> tuple[str, Puzzle, list[str]]:
    """Its id, which is empty if the address spells it out or is wrong; it; and what is wrong."""
    given, problems = address.puzzle, []
    try:
        if given.keys() - {"puzzle"}:
            board, queue, goal = (given.get(name, "") for name in ("board", "queue", "goal"))
            return "", Puzzle.parse(board, queue, goal, address.changes.get("hold", True)), []
    except PuzzleError as error:
        reason = texts(f"puzzle_link.{error.code}", **error.values)
        problems.append(texts("address.puzzle", name=error.field, reason=reason))
    name = given.get("puzzle", last).lower()
    if name not in PUZZLES:
        if "puzzle" in given:
            allowed = ", ".join(PUZZLES)
            problems.append(
                texts("address.choice", name="puzzle", value=name[:40], allowed=allowed)
            )
        name = next(iter(PUZZLES))
    return "" if problems else name, PUZZLES[name], problems


def puzzle_labels(chosen: str, texts: Texts) -> dict[str, str]:
    labels = {name: f"{n}. {texts(f'puzzles.{name}')}" for n, name in enumerate(PUZZLES, 1)}
    return labels if chosen else {"": texts("puzzle.from_link"), **labels}


def task(puzzle: Puzzle, texts: Texts) -> str:
    return texts(f"puzzle.{puzzle.goal}", count=puzzle.lines)


def following(name: str) -> str | None:
    names = list(PUZZLES)
    return names[names.index(name) + 1] if name in names[:-1] else None
