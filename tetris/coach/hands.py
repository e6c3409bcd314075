"""What hands can do: the keys for a placement."""

from __future__ import annotations

from itertools import groupby

from ..rules.handling import Button
from ..search.finesse import Finesse, Key, Keys
from ..search.placing import Placement
from ..search.routes import Start


def keys_for(placement: Placement) -> Keys:
    """Return the keys that play a placement: the fewest, if a straight drop gets there."""
    piece, _, board, rules, hold = placement
    buttons, keys = placement.buttons, list[Key]()
    if Button.SOFT_DROP not in buttons or not rules.hard_drop:
        fewest = Finesse(rules).fewest_keys(board, Start.of(board, piece, rules).piece, piece)
        if fewest is not None and placement.spin == "none":
            drop = Key(Button.HARD_DROP) if rules.hard_drop else Key(Button.SOFT_DROP, held=True)
            return (*[Key(Button.HOLD)] * hold, *fewest, drop)
    for button, run in groupby(buttons):
        keys += [Key(button, held=True)] if button is Button.SOFT_DROP else map(Key, run)
    return tuple(keys)
