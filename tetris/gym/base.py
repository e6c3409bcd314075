"""The base of the two environments: their options, seeds, rewards and pictures."""

from __future__ import annotations

from collections.abc import Collection
from operator import attrgetter
from typing import Any, TypeVar

import gymnasium
import numpy as np

from ..game import Game
from ..geometry.board import Board
from ..rules import Rules
from ..rules.fields import is_whole
from .arrays import Array, Observation, Sight
from .picture import picture

REWARDS = ("lines", "score", "attack")
RENDER_MODES = ("ansi", "rgb_array")
SEEDS = 2**53  # as in an address
LONGEST_STEP_MS = 5000
Info = dict[str, Any]
StepResult = tuple[Observation, float, bool, bool, Info]
AnyGame = TypeVar("AnyGame", bound=Game)


def rules_named(rules: str | Rules) -> Rules:
    return rules if isinstance(rules, Rules) else Rules.preset(rules)


def one_of(name: str, value: object, allowed: Collection[object]) -> None:
    if value not in allowed:
        raise ValueError(f"{name} = {value!r}: must be one of {', '.join(map(repr, allowed))}")


def totals(game: Game) -> Info:
    return {"score": game.score, "lines": game.lines, "pieces": game.pieces}


class BaseEnv(gymnasium.Env[Any, np.int64]):
    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 10}  # noqa: RUF012
    _game: Game

    def __init__(self, rules: Rules, reward: str, step_ms: int, render_mode: str | None) -> None:
        one_of("reward", reward, REWARDS)
        one_of("render_mode", render_mode, (None, *RENDER_MODES))
        if not is_whole(step_ms, 1, LONGEST_STEP_MS):
            raise ValueError(
                f"step_ms = {step_ms!r}: must be a whole number from 1 to {LONGEST_STEP_MS}"
            )
        self.rules, self.render_mode, self._step_ms = rules, render_mode, int(step_ms)
        self.metadata = self.metadata | {"render_fps": max(1, round(1000 / step_ms))}
        self._total_of, self._sight = attrgetter(reward), Sight(rules)

    def _start(self, kind: type[AnyGame], seed: int | None, options: Info | None) -> AnyGame:
        """Start a game. A seed is its own, so `?seed=` deals the same pieces in the browser."""
        super().reset(seed=seed)
        if seed is None or seed >= SEEDS:
            seed = int(self.np_random.integers(SEEDS))
        for name in (options := options or {}):
            one_of("an option", name, ("board", "queue"))
        board = options.get("board")
        board = Board.parse(board) if isinstance(board, str) else board
        self._game = game = kind(self.rules, seed, board=board, queue=options.get("queue", ""))
        return game

    def _refuse(self, action: object) -> ValueError:
        return ValueError(f"action = {action!r}: must be in {self.action_space}")

    def render(self) -> str | Array | None:
        if self.render_mode == "rgb_array":
            return picture(self._game)
        return str(self._game) if self.render_mode else None
