"""The worker's side: a question about a position comes in, and the presses to play go back."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import Any

from tetris import Board, Button, Piece, Placement, Rules
from tetris.bots import View, simple, strong
from tetris.rules.scoring import Streak
from tetris.search.routes import route

from .levels import LEVELS

Message = dict[str, Any]


def serve(send: Callable[[Message], None]) -> Callable[[Message], None]:
    return lambda question: send(answer(question))


def answer(question: Message) -> Message:
    """See `questions.ask`. The same question always gets the same answer."""
    rules = _rules(json.dumps(question["rules"]))
    view = View(
        rules=rules,
        board=rules.fitted(Board.parse(question["board"])),
        piece=question["piece"],
        hold=question["hold"],
        can_hold=question["can_hold"],
        previews=tuple(question["previews"]),
        streak=Streak(*question["streak"]),
        waiting=question["waiting"],
    )
    choice = _choose(view, question["level"], Random(question["luck"]))
    if choice.hold:
        buttons = choice.buttons
    else:  # from where the piece is, which in a resumed game may be anywhere
        piece = Piece(rules.shape(view.piece), *question["place"])
        buttons = route(view.board, rules, piece, choice.piece, choice.spin) or (Button.HARD_DROP,)
    return {"id": question["id"], "buttons": buttons, "cells": choice.cells}


def _choose(view: View, level: int, dice: Random) -> Placement:
    _, positions, blunders = LEVELS[level]
    if dice.random() < blunders:
        return view.placements[int(dice.random() * len(view.placements))]
    return strong.with_budget(positions)(view) if positions else simple.bot(view)


@lru_cache(maxsize=1)
def _rules(recipe: str) -> Rules:
    return Rules.from_recipe(json.loads(recipe))
