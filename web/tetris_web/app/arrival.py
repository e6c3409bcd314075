"""What a visit opens on: what the address holds, or else the game under way, or else the title."""

from __future__ import annotations

from enum import Enum, auto

from .choices import Choices
from .library import Library
from .navigator import AT_TITLE, IN_DRILL, IN_LESSON, Navigator
from .replay_links import CHALLENGE_MARK, LINK_MARKS
from .site_data import Offer
from .stored.saves import CHALLENGE_SLOT, PRACTICE_SLOT, Save


class Frame(Enum):
    """Whether the page is in a frame in someone's post, and has the keys there."""

    NONE = auto()
    FOCUSED = auto()
    UNFOCUSED = auto()


def arrive(
    go: Navigator,
    choices: Choices,
    library: Library,
    *,
    shown: str,
    picked: bool,
    fragment: str,
    frame: Frame,
    own: str,
) -> None:
    """`shown` is the mode that the loading screen shows, which the player may have `picked`.

    `own` is what `go.on_playing` was last given in this tab, if this is a reload.
    """
    address, (own_mode, _, own_id) = choices.address, own.partition(" ")
    go.embedded = frame is not Frame.NONE
    last = own_mode or ("" if go.embedded else choices.settings.last_mode)
    usual = address.mode or (last if last in choices.site.modes else None)
    choices.mode = shown if picked or not usual else usual
    save = _own_save(library, own_id)
    if save and save.slot.startswith(CHALLENGE_SLOT) and fragment.startswith(CHALLENGE_MARK):
        choices.linked_fragment, choices.linked_name = fragment, save.against
        go.restore(save, paused=True)
    elif fragment.startswith(LINK_MARKS):
        go.open_replay(fragment, linked=True)
    elif save:
        go.restore(save, paused=True)
    elif own_id == AT_TITLE or (own_id == IN_DRILL and picked):
        go.title()
    elif own_id == IN_DRILL:
        go.new_game()
    elif (part := own_id.removeprefix(IN_LESSON)) != own_id:
        go.learn(lambda learning: learning.lesson(int(part)))
    elif (address.fumen or address.watch) and not picked:
        go.title() if address.problems else go.open_linked()
    elif choices.activity and not picked and _names_an_activity(choices, frame):
        go.new_game()
    elif save := _last_save(library, choices, last):
        go.restore(save, paused=not _starts_at_once(choices, frame))
    else:
        go.new_game() if _starts_at_once(choices, frame) else go.title()


def _names_an_activity(choices: Choices, frame: Frame) -> bool:
    """A position that was being edited, or the drill that a post is about."""
    address = choices.address
    named = address.drill if choices.offers == Offer.DRILL else address.sketch
    wanted = frame is not Frame.NONE or choices.offers != Offer.DRILL
    return bool(named and wanted and address.mode and not address.problems)


def _starts_at_once(choices: Choices, frame: Frame) -> bool:
    """The poster's click was for this. A match waits, if the reader has moved on since."""
    address, setup = choices.address, choices.setup()
    if frame is Frame.NONE or setup.problems:
        return False
    if setup.opponent:
        return frame is Frame.FOCUSED and address.opponent in choices.site.bots
    return bool(address.puzzle and (setup.puzzle or setup.position))


def _own_save(library: Library, own_id: str) -> Save | None:
    """The one that this tab was playing before a reload."""
    return next((s for s in library.saves.all() if s.id == own_id), None) if own_id else None


def _last_save(library: Library, choices: Choices, last_mode: str) -> Save | None:
    # The first release wrote it with no @, which may now be the name of an owner's mode.
    practising = last_mode.lstrip("@") == PRACTICE_SLOT[1:] and last_mode not in choices.site.modes
    if practising and not choices.address.mode and (found := library.saves.all(PRACTICE_SLOT)):
        return found[0]
    setup = choices.setup()
    save = library.saved(setup)
    return save if save and setup.continues(save) and not setup.problems else None
