"""The page's side: what to ask the worker, and when to press what it answers."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from typing import Any

from tetris import Button, Game

from .levels import LEVELS

Message = dict[str, Any]
LONGEST_GAP_MS = 120  # between presses; well within the lock delay


def ask(game: Game, level: int, number: int, *, may_hold: bool = True) -> Message:
    """Only what a player can see. There must be a piece in play."""
    piece = game.piece
    assert piece
    return {
        "id": number,
        "level": level,
        "luck": game.seed + game.pieces * 2**64,
        "rules": game.rules.recipe,
        "board": str(game.board),
        "piece": piece.name,
        "place": (piece.rotation, piece.x, piece.y),
        "hold": game.held and game.held.name,
        "can_hold": may_hold and game.can_hold,
        "previews": [coming.name for coming in game.previews],
        "streak": game.streak,
        "waiting": sum(game.waiting),
    }


class Hands:
    """Plays a bot's game at its level's pace, by the game's own clock, so that it pauses too."""

    def __init__(self, game: Game, level: int, send: Callable[[Message], None]) -> None:
        self._game = game
        self._level = level
        self._send = send
        self._asked_about = -1  # the piece, by how many came before it
        self._lock_at_ms = 0
        self._plan: deque[tuple[int, Button]] = deque()

    def heard(self, answer: Message) -> None:
        if answer["id"] != self._game.pieces:
            return
        buttons = [Button(button) for button in answer["buttons"]]
        # A run of soft drops is one held key, and takes no longer than a tap.
        beats = [0]
        for button in buttons[:0:-1]:
            beats.append(beats[-1] + (button is not Button.SOFT_DROP))
        spare_ms = max(0, self._lock_at_ms - self._game.time_ms)
        gap_ms = min(LONGEST_GAP_MS, spare_ms // max(1, beats[-1]))
        times = (self._lock_at_ms - beat * gap_ms for beat in reversed(beats))
        self._plan = deque(zip(times, buttons, strict=True))

    def tick(self, tap: Callable[[Button], None]) -> int:
        """Press what is due, and say in how many milliseconds more will be."""
        game = self._game
        while self._plan and self._asked_about == game.pieces and self._plan[0][0] <= game.time_ms:
            tap(self._plan.popleft()[1])
        if game.piece and self._asked_about != game.pieces:
            self._asked_about = game.pieces
            self._plan.clear()
            piece_ms = LEVELS[self._level].piece_ms
            # Frames come late; counting from the last due time keeps that from slowing the pace.
            self._lock_at_ms = max(self._lock_at_ms, game.time_ms - piece_ms // 4) + piece_ms
            self._send(ask(game, self._level, game.pieces))
        return self._plan[0][0] - game.time_ms if self._plan else LEVELS[self._level].piece_ms
