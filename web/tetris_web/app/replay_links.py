"""A replay in a link, as chats, mail and trackers pass it on."""

from __future__ import annotations

import re

REPLAY_MARK = "#replay="  # a fragment is never sent to the server, so it can be long


def replay_in(text: str) -> str:
    """From a link, or a bare replay. It ends at the first mark that no replay has."""
    text = re.sub("%([0-7][0-9A-Fa-f])", lambda code: chr(int(code[1], 16)), text)
    text = text.rpartition(REPLAY_MARK)[2].removeprefix("\ufeff")
    return re.split(r"[^A-Za-z0-9_\s-]", text, maxsplit=1)[0]
