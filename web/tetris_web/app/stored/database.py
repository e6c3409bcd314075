"""The large store, for replays and history: texts by key, in key order. In a browser, IndexedDB."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Protocol

Span = tuple[str, str]  # the keys from the first up to, but not including, the second


class Database(Protocol):
    """Any of these may raise StorageError."""

    async def get(self, key: str) -> str | None: ...

    async def scan(self, span: Span, most: int) -> list[tuple[str, str]]: ...

    async def count(self, span: Span) -> int: ...

    async def change(self, put: Mapping[str, str], delete: Sequence[Span] = ()) -> None:
        """All of it, or none."""


def starting(prefix: str) -> Span:
    return prefix, prefix + "\uffff"


def only(key: str) -> Span:
    return key, key + " "


async def put_and_read_back(database: Database, texts: Mapping[str, str]) -> bool:
    await database.change(texts)
    for key, text in texts.items():
        if await database.get(key) != text:
            return False
    return True
