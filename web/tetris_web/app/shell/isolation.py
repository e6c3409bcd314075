"""Keeps someone else's words from turning the sentence that they are put in.

A control such as U+202E reverses all that follows it. Even plain Hebrew or Arabic draws the
numbers and signs beside it into its own direction.
"""

from __future__ import annotations

import re
from unicodedata import bidirectional

from tetris.user_text import escaped

OPEN, CLOSE = "\u2068", "\u2069"  # Unicode's isolate, which is <bdi> for plain text
FIRST_RIGHT_TO_LEFT = "\u0590"


def isolated(text: str) -> str:
    """Spell out the text's controls, and isolate it if it has right-to-left letters.

    A part that is isolated already is not isolated again, so one result can go inside another.
    """
    if text.isascii() or max(text) < FIRST_RIGHT_TO_LEFT:
        return text
    return "\n".join(map(_isolated_line, text.split("\n")))


def _isolated_line(line: str) -> str:
    parts = re.split(f"{OPEN}([^{OPEN}{CLOSE}]*){CLOSE}", line)
    return "".join(
        f"{OPEN}{part}{CLOSE}" if _has_right_to_left(part) else part for part in map(escaped, parts)
    )


def _has_right_to_left(text: str) -> bool:
    return any(bidirectional(sign) in ("R", "AL", "AN") for sign in text)
