"""Tell from a replay which puzzle was being played."""

from __future__ import annotations

from typing import Literal

from tetris import Replay
from tetris.puzzles import PUZZLES, Puzzle

from .stored.old_rules import upgraded


def puzzle_in(replay: Replay) -> tuple[Puzzle, str] | None:
    """With its id, which is empty for one that is not shipped."""
    goal, board = replay.rules.goal, replay.rules.fitted(replay.board)
    if goal.perfect:
        puzzle = Puzzle(board, replay.queue, "perfect", 0, replay.rules.hold)
    else:
        kind: Literal["tspin", "lines"] = "tspin" if goal.t_spin else "lines"
        puzzle = Puzzle(board, replay.queue, kind, goal.t_spin or goal.lines, replay.rules.hold)
    try:
        if not goal.is_race or puzzle.rules != upgraded(replay.rules):
            return None
    except ValueError:  # a board that no puzzle has
        return None
    return puzzle, next((name for name, shipped in PUZZLES.items() if shipped == puzzle), "")
