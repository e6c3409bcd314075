"""A mistake in a rule file: what to say of it, and which line it is on."""

from __future__ import annotations

import re

from tetris import RulesError

from ..app.shell.texts import Texts


def describe(error: RulesError, texts: Texts) -> str:
    values = error.values | {"detail": texts.aside(error.values.get("detail"))}
    reason = texts(f"lab.mistake.{error.code}", **values)
    if values.get("nearest"):
        reason += " " + texts("lab.setting.nearest", **values)
    if "key" not in values:
        return reason
    found = "missing" if values["value"] is None else "wrong"
    return texts(f"lab.setting.{found}", key=values["key"], value=values["value"], reason=reason)


def line_of(error: RulesError, text: str) -> int | None:
    """Return a mistake's line. TOML's errors give one; the rules' give a key, as `goal.lines`."""
    if isinstance(stated := error.values.get("line"), int):
        return stated
    key, section = error.values.get("key", error.values.get("name")), ""
    for number, line in enumerate(text.lower().split("\n"), 1):
        if heading := re.match(r"\s*\[([\w.]+)\]", line):
            section = f"{heading[1]}."
            if heading[1] == key:
                return number
        elif section + line.partition("=")[0].strip() == key:
            return number
    return None
