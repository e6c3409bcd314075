"""Which saved game a visit comes back to."""

from __future__ import annotations

from .choices import Choices
from .library import Library
from .stored.saves import PRACTICE_SLOT, Save


def own_save(library: Library, own_id: str) -> Save | None:
    """The one that this tab was playing before a reload."""
    return (
        next((save for save in library.saves.all() if save.id == own_id), None) if own_id else None
    )


def last_save(library: Library, choices: Choices, last_mode: str) -> Save | None:
    # The first release wrote it with no @, which may now be the name of an owner's mode.
    practising = last_mode.lstrip("@") == PRACTICE_SLOT[1:] and last_mode not in choices.site.modes
    if practising and not choices.address.mode and (found := library.saves.all(PRACTICE_SLOT)):
        return found[0]
    setup = choices.setup()
    save = library.saved(setup)
    return save if save and setup.continues(save) and not setup.problems else None
