"""Find the line of a rule file that an error is about."""

from __future__ import annotations

import re


def line_of(error: ValueError, text: str) -> int | None:
    """TOML's errors give a line. Those of the rules begin with a key, such as `goal.lines`."""
    if stated := re.search(r"\bline (\d+), column", str(error)):
        return int(stated[1])
    key = re.split(r"[ :]", str(error), maxsplit=1)[0].lower()
    section = ""
    for number, line in enumerate(text.lower().split("\n"), 1):
        if heading := re.match(r"\s*\[([\w.]+)\]", line):
            section = f"{heading[1]}."
            if heading[1] == key:
                return number
        elif section + line.partition("=")[0].strip() == key:
            return number
    return None
