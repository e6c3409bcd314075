"""The piece in play, from its spawn to its lock. The board cannot change in that time."""

from __future__ import annotations

import copy

from .board import Board
from .pieces import Kicked, Piece, Spin, Turn, dropped, fits, moved, spin_of, turned
from .rules import Rules
from .timers import LockTimer


class Falling:
    def __init__(self, board: Board, piece: Piece, rules: Rules) -> None:
        self._board = board
        self.lock_timer = LockTimer(rules, piece.bottom)
        self._go_to(piece)

    def _go_to(self, piece: Piece, last_turn: Kicked | None = None) -> None:
        self.piece = piece
        self.resting = not fits(self._board, piece, 0, -1)
        self._last_turn = last_turn
        self.lock_timer.arrived(piece.bottom, self.resting)

    def copy(self) -> Falling:
        twin = copy.copy(self)
        twin.lock_timer = copy.copy(self.lock_timer)
        return twin

    @property
    def spin(self) -> Spin:
        return spin_of(self._board, self._last_turn) if self._last_turn else Spin.NONE

    def can_shift(self, direction: int) -> bool:
        return fits(self._board, self.piece, direction)

    def shift(self, direction: int) -> None:
        self.lock_timer.shifted()
        self._go_to(moved(self.piece, direction, 0))

    def turn(self, turn: Turn) -> Kicked | None:
        kicked = turned(self._board, self.piece, turn, upward=self.lock_timer.resets > 0)
        if kicked:
            self.lock_timer.turned(upward=kicked.kick[1] > 0)
            self._go_to(kicked.piece, kicked)
        return kicked

    def step_down(self) -> None:
        self.lock_timer.fell()
        self._go_to(moved(self.piece, 0, -1))

    def drop(self) -> int:
        """Fall all the way, and say how many rows that was. A drop of none keeps a spin."""
        top = self.piece.y
        if not self.resting:
            self._go_to(dropped(self._board, self.piece))
        return top - self.piece.y
