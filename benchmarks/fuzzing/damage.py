"""Spoil good text, bytes and tables, in ways that a seed repeats."""

import json
import re
from random import Random
from typing import Any

NUMBERS = (-1, 0, 1, 2, 4, 5, 40, 60, 100, 1000, 2000, 60_000, 2**31, 2**53, 2**64, 10**400)
WORDS = (
    *("", " ", "\n", "\0", "\ufeff", "\ud800", "\\ud800", "\udfff", "ß", "İ", "²", "٣", "😀"),
    *("{", "{0}", "[", "]", '"', "'", "\\", "%", "%25", "#", "=", ",", ".", "@", "?", "-"),
    *("nan", "inf", "NaN", "1e999", "true", "null", "1979-05-27", "marathon@" + "9" * 5000),
    *("9" * 5000, "0x" + "f" * 5000, "x" * 5000, "a." * 3000 + "a", "a." * 30_000 + "a"),
    *("[" * depth + "]" * depth for depth in (20, 400, 960, 985, 20_000)),
    *('{"a":' * depth + "1" + "}" * depth for depth in (20, 400, 960, 985)),
)
TOKEN = re.compile(r'"[^"\n]*"|\w+')


def text(dice: Random, good: str) -> str:
    for _ in range(dice.choice((0, 1, 1, 1, 2, 5))):
        start = dice.randint(0, len(good))
        end = start + dice.choice((0, 1, 1, 8, len(good)))
        if dice.random() < 0.5 and (token := TOKEN.search(good, start)):
            start, end = token.span()
        part = good[start:end]
        again = part[:50] * dice.choice((2, 50, 2000))
        other = dice.choice(good or " ")
        new = dice.choice((dice.choice(WORDS), str(dice.choice(NUMBERS)), again, other))
        good = good[:start] + new + good[end:]
    return good


def data(dice: Random, good: bytes) -> bytes:
    spoilt = bytearray(good)
    for _ in range(dice.choice((0, 0, 1, 4))):
        start = dice.randint(0, len(spoilt))
        spoilt[start : start + dice.randrange(3)] = dice.randbytes(dice.randrange(3))
    return bytes(spoilt)


def value(dice: Random, good: Any) -> Any:
    """Return a copy with one change, at any depth."""
    if isinstance(good, dict) and good and dice.random() < 0.9:
        key = dice.choice(list(good))
        rest = {name: item for name, item in good.items() if name != key}
        if dice.random() < 0.2:
            return dice.choice((rest, rest | {text(dice, key): good[key]}))
        return rest | {key: value(dice, good[key])}
    if isinstance(good, list) and good and dice.random() < 0.8:
        place = dice.randrange(len(good))
        return [*good[:place], value(dice, good[place]), *good[place + 1 :]]
    if dice.random() < 0.3:
        return dice.choice((None, True, 1.5, [], {}, [good], {"a": good}, dice.choice(WORDS)))
    if isinstance(good, bool):
        return not good
    return text(dice, good) if isinstance(good, str) else dice.choice(NUMBERS)


def as_json(dice: Random, good: Any) -> str:
    if dice.random() < 0.4:
        return text(dice, json.dumps(good))
    return json.dumps(value(dice, good))


def as_toml(table: dict[str, Any]) -> str:
    return "\n".join(f"{json.dumps(key)} = {_inline(item)}" for key, item in table.items())


def _inline(item: Any) -> str:
    if isinstance(item, dict):
        pairs = (f"{json.dumps(key)} = {_inline(each)}" for key, each in item.items())
        return "{" + ", ".join(pairs) + "}"
    return json.dumps(item)
