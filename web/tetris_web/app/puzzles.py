"""The page's side of puzzles: which one is meant, what it asks, and which comes next."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import replace

from tetris import Board, Game, Rules
from tetris.puzzles import PUZZLES, Puzzle, PuzzleError
from tetris.puzzles.puzzle import free_rules
from tetris.puzzles.reading import read_board, read_goal, read_queue

from .address import Address
from .texts import Texts


def chosen_position(address: Address) -> tuple[Board, str, Rules] | None:
    """For free play: what the address spells out, if that is sound but lacks a goal or a queue."""
    given = address.puzzle
    if not given.keys() - {"puzzle"}:
        return None
    hold = address.changes.get("hold", True)
    try:
        board, comment = read_board(given.get("board", ""))
        queue = read_queue(given.get("queue", ""), comment, least=0, hold=hold)
        goal = read_goal(given["goal"]) if "goal" in given else None
    except PuzzleError:  # which `chosen_puzzle` reports
        return None
    return None if queue and goal else (board, queue, free_rules(board, hold, goal))


def chosen_puzzle(address: Address, last: str, texts: Texts) -> tuple[str, Puzzle, list[str]]:
    """Its id, which is empty if the address spells it out or is wrong; it; and what is wrong."""
    given, problems = address.puzzle, []
    try:
        if given.keys() - {"puzzle"}:
            board, queue, goal = (given.get(name, "") for name in ("board", "queue", "goal"))
            hold = address.changes.get("hold", True)
            read_queue(queue, read_board(board)[1], least=0, hold=hold)
            read_goal(goal)  # so that a queue, which may be left out, is not blamed for these
            return "", Puzzle.parse(board, queue, goal, hold), []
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


def puzzle_labels(with_linked: bool, solved: Container[str], texts: Texts) -> dict[str, str]:
    labels = {
        name: f"{n}. {texts(f'puzzles.{name}')}" + " ✓" * (name in solved)
        for n, name in enumerate(PUZZLES, 1)
    }
    return {"": texts("puzzle.from_link"), **labels} if with_linked else labels


def task(rules: Rules, texts: Texts) -> str:
    goal = rules.goal
    if not goal.is_race:
        return texts("puzzle.free")
    kind = "perfect" if goal.perfect else "tspin" if goal.t_spin else "lines"
    return texts(f"puzzle.{kind}", count=goal.t_spin or goal.lines)


def remainder(puzzle: Puzzle, game: Game) -> Puzzle:
    """What is left of it. Second in the queue, a held piece is just as near to hand."""
    in_hand = "".join(piece.name for piece in (game.piece, game.held) if piece)
    queue = in_hand + puzzle.pieces[game.pieces + len(in_hand) :]
    lines = puzzle.lines - game.lines if puzzle.goal == "lines" else puzzle.lines
    return replace(puzzle, board=game.board, queue=queue, lines=lines)


def following(name: str) -> str | None:
    names = list(PUZZLES)
    return names[names.index(name) + 1] if name in names[:-1] else None
