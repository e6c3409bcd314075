"""Something to send to a friend: a few words, a link, and perhaps a file."""

from __future__ import annotations

from collections.abc import Callable

from ..shell.scene import Presenter

LONGEST_LINK = 2000  # characters, at which some chats stop
ROOM_FOR_WORDS = 200  # that may go with it


class Sharing(Presenter):
    """The logic of a share dialog. `subject` picks its texts, and `words` go before the link."""

    drawn_by = "ui.screens.share.ShareDialog"
    subject: str
    words: str
    link: str
    file = ""  # its text, if it has one
    name: str | None = None  # the sender's, if it takes one
    can_be_a_challenge = False

    @property
    def text(self) -> str:
        """The text to copy."""
        return self.link

    @property
    def is_too_long(self) -> bool:
        return len(self.link) > LONGEST_LINK

    def rename(self, name: str) -> None:
        raise NotImplementedError

    def send_as_challenge(self) -> None:
        raise NotImplementedError


def fitted_link(link: Callable[[bool], str]) -> str:
    """Return `link(short)`, short only if it must be: that is slower, and needs a newer release."""
    return plain if len(plain := link(False)) <= LONGEST_LINK - ROOM_FOR_WORDS else link(True)
