"""Settings that a person wrote, read one key at a time.

Every refusal names the key, the value found and what is allowed. Letter case and stray spaces
in keys and in named choices never matter.
"""

from __future__ import annotations

import json
import re
import tomllib
from collections.abc import Collection, Iterable, Mapping
from enum import StrEnum
from operator import index
from typing import Any, NoReturn, TypeVar

MAX_TOML_LENGTH = 100_000
MAX_DEPTH = 4
MAX_NESTING = 16  # far below where printing a value would overflow the stack
MAX_NUMBER_BITS = 2000  # Python refuses to print a very long number
MAX_KEY_PARTS = 100  # tomllib's time and memory grow with the square of this
MAX_REFUSAL = 1000  # characters
Choice = TypeVar("Choice", bound=StrEnum)
Refusal = type[ValueError]


def parse_toml(text: str, error: Refusal) -> dict[str, Any]:
    if len(text) > MAX_TOML_LENGTH:
        raise error(f"the file has {len(text):,} characters; the limit is {MAX_TOML_LENGTH:,}")
    for number, line in enumerate(text.split("\n"), 1):
        if len(re.findall(r"""\.[ \t]*[\w"'-]""", line)) > MAX_KEY_PARTS:
            raise error(f"line {number} has over {MAX_KEY_PARTS} parts joined by dots")
    try:
        values = tomllib.loads(text.removeprefix("\ufeff"))
    except (ValueError, RecursionError) as problem:
        raise error(_printable(f"this is not valid TOML: {problem}")) from None
    check_size(values, error)
    return values


def check_size(values: object, error: Refusal, nesting: int = MAX_NESTING) -> None:
    """Refuse what was parsed but could not be shown in a message, or written out again."""
    level = [values]
    for _ in range(nesting):
        inside: list[object] = []
        for value in level:
            if isinstance(value, dict):
                inside += value.values()
            elif isinstance(value, list):
                inside += value
            elif isinstance(value, int) and value.bit_length() > MAX_NUMBER_BITS:
                raise error(f"a number has over {MAX_NUMBER_BITS:,} bits")
        level = inside
    if level:
        raise error(f"lists and tables are nested too deeply; the limit is {nesting}")


def _printable(message: str) -> str:
    """A message quotes its input, which may be of any length and have lone surrogates."""
    message = message.encode(errors="backslashreplace").decode()
    return message if len(message) <= MAX_REFUSAL else message[:MAX_REFUSAL] + "..."


def tidy_keys(values: Mapping[str, Any], error: Refusal, depth: int = 0) -> dict[str, Any]:
    """The same settings with every key in lower case, and every integer an int."""
    tidy: dict[str, Any] = {}
    for written, value in values.items():
        key = written.strip().lower()
        if key in tidy:
            raise error(_printable(f"{key:.60} is given twice, in different letter case; keep one"))
        if isinstance(value, Mapping) and depth < MAX_DEPTH:
            value = tidy_keys(value, error, depth + 1)
        tidy[key] = _plain_items(value)
    return tidy


def _plain_items(value: object, depth: int = 2) -> object:
    """Kicks, the deepest of lists, are lists of pairs."""
    if depth and isinstance(value, list | tuple):
        return [_plain_items(item, depth - 1) for item in value]
    return plain(value)


def suggestion(word: str, names: Iterable[str]) -> str:
    """ "Did you mean ...?" for a near miss, and nothing for a far one."""
    import difflib  # slow to import, and only mistakes need it

    nearest = difflib.get_close_matches(word[:100], names, n=1)
    return f" Did you mean {nearest[0]}?" if nearest else ""


def shown(value: object) -> str:
    """A value much as it would be written, cut short enough for a message."""
    text = json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= 60 else text[:57] + "..."


def plain(value: Any) -> Any:
    """An integer of any type, such as NumPy's, as an int. Anything else, and a bool, as it is."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        return value
    try:
        return index(value)
    except TypeError:  # an array has the method, but is no one number
        return value


def is_whole(value: object, low: int, high: int) -> bool:
    whole = value if type(value) is int else plain(value)
    return type(whole) is int and low <= whole <= high


class Table:
    """One table of settings, with tidy keys. A key with no `default` must be there."""

    def __init__(self, values: Mapping[str, Any], error: Refusal, path: str = "") -> None:
        self.values = values
        self._error = error
        self._path = path

    def refuse(self, key: str, allowed: str) -> NoReturn:
        found = f"= {shown(self.values[key])}" if key in self.values else "is missing"
        raise self._error(_printable(f"{self._path}{key:.60} {found}: {allowed}"))

    def allow_only(self, keys: Collection[str]) -> None:
        for key in self.values:
            if key not in keys:
                hint = suggestion(key, keys)
                if self._path and not hint:
                    hint = " A top-level setting goes above the first [section]."
                self.refuse(key, f"there is no such setting.{hint} Allowed: {', '.join(keys)}")

    def flag(self, key: str, default: bool | None = None) -> bool:
        value = self.values.get(key, default)
        if not isinstance(value, bool):
            self.refuse(key, "must be true or false")
        return value

    def whole(self, key: str, low: int, high: int, default: int | None = None) -> int:
        value = self.values.get(key, default)
        if not is_whole(value, low, high):
            self.refuse(key, f"must be a whole number from {low} to {high}")
        return int(value)

    def wholes(self, key: str, low: int, high: int, most: int) -> tuple[int, ...]:
        items = f"whole numbers, each from {low} to {high}"
        values = self.list_of(key, items, most)
        for place, value in enumerate(values, 1):
            if not is_whole(value, low, high):
                self.refuse(key, f"item {place} is {shown(value)}, but it must list {items}")
        return tuple(values)

    def text(self, key: str, longest: int, default: str | None = None) -> str:
        value = self.values.get(key, default)
        if not isinstance(value, str) or len(value) > longest:
            self.refuse(key, f"must be text in quotes, of at most {longest} characters")
        if not value.isascii() and any("\ud800" <= mark <= "\udfff" for mark in value):
            self.refuse(key, "has half of a character, a lone surrogate")
        return value.strip()

    def one_of(self, key: str, names: Collection[str], default: str | None = None) -> str:
        value = self.values.get(key, default)
        name = str(value).strip().lower()
        if not isinstance(value, str) or name not in names:
            self.refuse(key, f"must be one of {', '.join(names)}.{suggestion(name, names)}")
        return name

    def choice(self, key: str, kind: type[Choice], default: Choice | None = None) -> Choice:
        return kind(self.one_of(key, list(kind), default))

    def colour(self, key: str, default: str | None = None) -> str:
        return self._colour(key, self.values.get(key, default))

    def colours(self, key: str, most: int) -> tuple[str, ...]:
        return tuple(self._colour(key, value) for value in self.list_of(key, "colours", most))

    def list_of(self, key: str, items: str, most: int, least: int = 1) -> list[Any]:
        values = self.values.get(key)
        if not isinstance(values, list | tuple) or not least <= len(values) <= most:
            self.refuse(key, f"must be a [list] of {least} to {most} {items}")
        return list(values)

    def table(self, key: str) -> Table:
        """A [section]; one that is absent is empty."""
        values = self.values.get(key, {})
        if not isinstance(values, Mapping):
            self.refuse(key, f"must be a section, headed [{self._path}{key}]")
        return Table(values, self._error, f"{self._path}{key}.")

    def _colour(self, key: str, value: object) -> str:
        found = re.fullmatch(r"#([0-9a-f]{3}|[0-9a-f]{6})", str(value).strip().lower())
        if not found:
            self.refuse(key, f'{shown(value)} is not a colour such as "#3fa7d6"')
        digits = found[1]
        return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))
