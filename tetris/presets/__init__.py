"""The shipped rule files, and how one rule file extends another.

A preset's file is named for its edition, `marathon@1.toml`, and is never edited once released,
since replays name it. To change a preset, add the next edition and raise its number below.
"""

from __future__ import annotations

import os.path
import tomllib
from functools import cache
from typing import Any

from ..table import Table, tidy_keys

NEWEST = {"marathon": 1, "classic": 1, "rainbow": 1, "pentomino": 1}


def edition(rules: Table) -> str:
    """The exact edition that a rule file extends. A bare name means the newest."""
    written = rules.text("extends", 40, "marathon").lower()
    if "@" not in written:
        name = rules.one_of("extends", NEWEST, "marathon")
        return f"{name}@{NEWEST[name]}"
    editions = [f"{name}@{n}" for name, newest in NEWEST.items() for n in range(1, newest + 1)]
    name, _, number = written.partition("@")
    if name in NEWEST and number.isdecimal() and int(number) > NEWEST[name]:
        rules.refuse("extends", f"needs a newer Fourfold; this one has {', '.join(editions)}")
    return rules.one_of("extends", editions)


@cache
def settings(edition: str) -> dict[str, Any]:
    """Every setting of an edition, with those that it inherits."""
    # The loader reads from a folder or a zip alike; importlib.resources is slow to import.
    path = os.path.join(__path__[0], f"{edition}.toml")  # noqa: PTH118
    data = __spec__.loader.get_data(path)  # type: ignore[union-attr]
    own = tidy_keys(tomllib.loads(data.decode()), ValueError)
    return merged(settings(own["extends"]), own) if "extends" in own else own


def merged(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """Sections merge key by key, except [pieces]: a file that has pieces lists them all."""
    result = base | changes
    for key, section in changes.items():
        if key != "pieces" and isinstance(section, dict) and isinstance(base.get(key), dict):
            result[key] = merged(base[key], section)
    return result
