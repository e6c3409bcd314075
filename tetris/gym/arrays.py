"""Arrays of what a player can see of a game. A board is `[y, x]`, with row 0 on the floor."""

from __future__ import annotations

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ..game import Game
from ..rules import Rules

Array = NDArray[Any]
Observation = dict[str, Array]
SKY_ROWS = 4  # above the field, where pieces come in
MOST = 255  # of any count in `status`


def cells(bits: int, count: int) -> Array:
    """Return the lowest `count` bits of a board or a set of places as an array, in one step."""
    packed = bits.to_bytes((max(count, bits.bit_length()) + 7) // 8, "little")
    return np.unpackbits(np.frombuffer(packed, np.uint8), count=count, bitorder="little")


class Sight:
    """The part of an observation that both environments have."""

    def __init__(self, rules: Rules) -> None:
        self.rows, self.width = rules.height + min(SKY_ROWS, rules.hidden_rows), rules.width
        self._numbers = {shape.name: number for number, shape in enumerate(rules.shapes, 1)}
        self._slots = 2 + rules.previews
        self.spaces: dict[str, spaces.Space[Any]] = {
            "board": self.board_space(),
            "queue": spaces.Box(0, len(rules.shapes), (self._slots,), np.uint8),
            "status": spaces.Box(0, MOST, (5,), np.uint8),
        }

    def board_space(self, *count: int) -> spaces.Box:
        return spaces.Box(0, 1, (*count, self.rows, self.width), np.uint8)

    def board(self, bits: int) -> Array:
        return cells(bits, self.rows * self.width).reshape(self.rows, self.width)

    def of(self, game: Game) -> Observation:
        numbers, streak = self._numbers, game.streak
        queue = [numbers[p.shape.name] if p else 0 for p in (game.held, game.piece, *game.previews)]
        counts = (streak.clearing_pieces, sum(game.waiting), game.level)
        status = [game.can_hold, streak.difficult, *[min(count, MOST) for count in counts]]
        return {
            "board": self.board(game.board.bits),
            "queue": np.array(queue + [0] * (self._slots - len(queue)), np.uint8),
            "status": np.array(status, np.uint8),
        }
