"""The piece in play, from its spawn to its lock. Each move gives a new value."""

from __future__ import annotations

from typing import NamedTuple

from ..geometry.board import Board
from ..geometry.pieces import Kicked, Piece, Spin, Turn, dropped, fits, moved, spin_of, turned
from ..rules import Rules
from .lock_timer import LockTimer


class Falling(NamedTuple):
    piece: Piece
    resting: bool
    last_turn: Kicked | None  # if nothing has moved the piece since
    lock_timer: LockTimer
    board: Board  # which cannot change until the piece locks

    @staticmethod
    def spawned(piece: Piece, board: Board, rules: Rules) -> Falling:
        resting = not fits(board, piece, 0, -1)
        lock_timer = LockTimer(piece.bottom, rules.lock_resets, resting)
        return Falling(piece, resting, None, lock_timer, board)

    def shifted(self, direction: int, rules: Rules) -> Falling:
        piece, _, _, lock_timer, board = self
        piece = moved(piece, direction, 0)
        if lock_timer.has_rested or not fits(board, piece, 0, -1):
            return self._at(piece, lock_timer.shifted(rules), rules)
        return Falling(piece, False, None, lock_timer, board)  # the timer has not yet begun

    def turned(self, turn: Turn, rules: Rules) -> Falling | None:
        """Return the piece after a turn, or None if there is no room."""
        kicked = turned(self.board, self.piece, turn, upward=self.lock_timer.resets > 0)
        if not kicked:
            return None
        lock_timer = self.lock_timer.turned(kicked.kick[1] > 0, rules)
        return self._at(kicked.piece, lock_timer, rules, kicked)

    def stepped_down(self, rules: Rules) -> Falling:
        return self._at(moved(self.piece, 0, -1), self.lock_timer.fell(rules), rules)

    def landing(self) -> tuple[Piece, Spin]:
        """Return where the piece would lock if it fell all the way, and with what spin.

        A fall of no rows keeps a spin.
        """
        if not self.resting:
            return dropped(self.board, self.piece), Spin.NONE
        return self.piece, spin_of(self.board, self.last_turn) if self.last_turn else Spin.NONE

    def _at(
        self, piece: Piece, lock_timer: LockTimer, rules: Rules, turn: Kicked | None = None
    ) -> Falling:
        resting = not fits(self.board, piece, 0, -1)
        lock_timer = lock_timer.arrived(piece.bottom, resting, rules)
        return Falling(piece, resting, turn, lock_timer, self.board)
