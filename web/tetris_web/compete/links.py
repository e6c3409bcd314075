"""A challenge in a link: `#race=REPLAY&by=NAME`. The link claims nothing but that name."""

from __future__ import annotations

import re
from collections.abc import Callable

from tetris.user_text import plain_text

from ..app.replay_links import BY, CHALLENGE_MARK, replays_in, split_name
from ..app.stored.store import LONGEST_NAME

LONGEST_LINK = 2000  # characters, at which some chats stop
ROOM_FOR_WORDS = 200  # that may go with it
# It ends at any sign that a chat may have put after it, since we write none of those.
NAME = re.compile(BY + r"([\w%+'.~-]*[\w%])")


def challenge_fragment(replay: str, name: str) -> str:
    escaped = re.sub(rb"[^A-Za-z0-9]", lambda byte: b"%%%02X" % ord(byte[0]), name.encode())
    return CHALLENGE_MARK + replay + (f"&by={escaped.decode()}" if name else "")


def read_challenge(link: str) -> tuple[str, str]:
    """The replay's text, and the sender's name."""
    tail = split_name(link)[1]
    if tail.startswith("%"):  # the whole link was escaped, to go inside another
        tail = re.sub("(?i)%25(?=[0-9A-F]{2})", "%", tail)
    escaped = found[1].replace("+", " ").encode() if (found := NAME.match(tail)) else b""
    name = re.sub(rb"%([0-9A-Fa-f]{2})", lambda code: bytes([int(code[1], 16)]), escaped[:1000])
    replay = "".join(replays_in(link, CHALLENGE_MARK)[0].split())
    return replay, tidy_name(name.decode(errors="replace"))


def tidy_name(name: str) -> str:
    """One short line, with none of the hidden signs that could turn the words around it."""
    return " ".join(plain_text(name).split())[:LONGEST_NAME].strip()


def fitted(link: Callable[[bool], str]) -> str:
    """`link(short)` writes it. The short form is slower, and only newer releases read it."""
    return plain if len(plain := link(False)) <= LONGEST_LINK - ROOM_FOR_WORDS else link(True)
