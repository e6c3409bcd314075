"""The options in the page's address. A wrong one is reported and left out; others are ignored."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping

from .texts import Texts

MAX_SEED = 2**53 - 1  # the largest whole number that JavaScript holds exactly


class Address:
    def __init__(self, query: Mapping[str, str], modes: Collection[str], texts: Texts) -> None:
        self._query = {name.strip().lower(): value.strip() for name, value in query.items()}
        self._texts = texts
        self.problems: list[str] = []
        self.mode = self._choice("mode", modes)
        self.seed = self._whole("seed", 0, MAX_SEED)

    def _choice(self, name: str, allowed: Collection[str]) -> str | None:
        value = self._query.get(name)
        if value is None or value.lower() in allowed:
            return value and value.lower()
        self._refuse("address.choice", name, allowed=", ".join(allowed))
        return None

    def _whole(self, name: str, low: int, high: int) -> int | None:
        value = self._query.get(name)
        if value is None:
            return None
        if re.fullmatch("[0-9]{1,20}", value) and low <= int(value) <= high:
            return int(value)
        self._refuse("address.whole", name, low=low, high=high)
        return None

    def _refuse(self, key: str, name: str, **details: object) -> None:
        self.problems.append(self._texts(key, name=name, value=self._query[name][:40], **details))
