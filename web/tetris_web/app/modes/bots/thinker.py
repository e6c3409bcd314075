"""The worker's side: a question about a position comes in, and a shipped bot's move goes back."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from tetris import Placement
from tetris.bots import View, simple, strong

from ...shell.tasks import Message
from .levels import LEVELS
from .messages import read_view, write_move


def serve(send: Callable[[Message], None]) -> Callable[[Message], None]:
    return lambda question: send(answer(question))


def answer(question: Message) -> Message:
    """Return the move for a question: an `id`, a `view`, a `level`, and a `seed` for blunders."""
    view = read_view(question["view"])
    choice = _choose(view, question["level"], Random(question["seed"]))
    return {"kind": "move", "id": question["id"], "move": write_move(choice, view)}


def _choose(view: View, level: int, dice: Random) -> Placement:
    _, positions, blunders = LEVELS[level]
    if dice.random() < blunders:
        return view.placements[int(dice.random() * len(view.placements))]
    return strong.with_budget(positions)(view) if positions else simple.bot(view)
