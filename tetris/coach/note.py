"""A note on one piece. Its fields are what a review found; the rest is worked out when asked."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from ..game.view import View
from ..geometry.board import Cell
from ..search.finesse import Keys
from ..search.placing import Placement
from .advice import follow_up
from .hands import keys_for
from .reasons import Reason, cells_of


class Kind(StrEnum):
    BLUNDER = "blunder"
    MISTAKE = "mistake"
    FINESSE = "finesse"
    HESITATION = "hesitation"


class Note(NamedTuple):
    piece: int  # its number, from 0
    kind: Kind
    reason: Reason
    cost: int  # for ranking notes; for a placement, the chance that it lost, in thousandths
    time_ms: int  # when the piece came in
    took_ms: int
    view: View  # what the player could see then
    played: Placement
    better: Placement | None = None  # for a blunder or a mistake
    keys: Keys = ()  # for finesse: those that were pressed,
    fewest: Keys = ()  # and those that would have done
    row_us: int = 0  # how long the piece took to fall a row; 0 with no gravity

    @property
    def cells(self) -> tuple[Cell, ...]:
        """The cells that the reason speaks of, on `view.board`."""
        return cells_of(self.reason, self.played, self.better) if self.better else ()

    @property
    def better_keys(self) -> Keys:
        """The keys that play `better`, from any hold to the drop."""
        return keys_for(self.better) if self.better else ()

    @property
    def follow_up(self) -> tuple[Placement, ...]:
        """Where the next two pieces could go after `better`; fewer if fewer were in view."""
        return follow_up(self.view, self.better, self.row_us) if self.better else ()

    def __str__(self) -> str:
        return f"Piece {self.piece + 1}, {self.kind}: the {self.played.piece.name} {self.reason}."

    def __repr__(self) -> str:
        return f"<Note on piece {self.piece}: {self.kind}, {self.reason}>"

    def _repr_svg_(self) -> str:
        from ..svg import coaching  # which is a layer above

        return coaching.note_svg(self)
