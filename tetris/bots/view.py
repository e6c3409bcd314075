"""What a bot may know: what a player can see, and nothing that it could change."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from ..board import Board
from ..game import Game
from ..placing import Placement, placements
from ..rules import Rules
from ..scoring import Streak


@dataclass(frozen=True)
class View:
    """Pieces are given by name, such as "T"."""

    rules: Rules
    board: Board
    piece: str
    hold: str | None
    can_hold: bool
    previews: tuple[str, ...]
    streak: Streak  # what the next clear would continue: a combo, and back-to-back
    waiting: int  # rows of garbage about to rise

    @staticmethod
    def of(game: Game) -> View:
        if not game.piece:
            raise ValueError("no piece is in play")
        return View(
            rules=game.rules,
            board=game.board,
            piece=game.piece.name,
            hold=game.held.name if game.held else None,
            can_hold=game.can_hold,
            previews=tuple(piece.name for piece in game.previews),
            streak=game.streak,
            waiting=sum(game.waiting),
        )

    @cached_property
    def placements(self) -> tuple[Placement, ...]:
        return tuple(placements(self.board, self.piece, self.rules))

    @cached_property
    def hold_placements(self) -> tuple[Placement, ...]:
        """Those of the piece that hold would bring in, if that is allowed and can be seen."""
        other = self.hold or next(iter(self.previews), None)
        if not (self.can_hold and other):
            return ()
        return tuple(p._replace(hold=True) for p in placements(self.board, other, self.rules))
