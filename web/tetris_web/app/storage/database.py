"""The large store, for replays and history: texts by key, in key order. In a browser, IndexedDB."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Protocol, TypeVar

from .store import FORBIDDEN, UNAVAILABLE, StorageError

Span = tuple[str, str]  # the keys from the first up to, but not including, the second
Answer = TypeVar("Answer")


class Database(Protocol):
    """Texts by key, in key order. Any method may raise StorageError."""

    async def get(self, key: str) -> str | None: ...

    async def scan(self, span: Span, most: int) -> list[tuple[str, str]]: ...

    async def count(self, span: Span) -> int: ...

    async def change(self, put: Mapping[str, str], delete: Sequence[Span] = ()) -> None:
        """Delete the spans and put the texts: all of it, or none."""


class Retrying:
    """A database that is asked again when it fails, since a browser may drop its connection.

    What fails twice raises StorageError, and never passes for empty. Only a browser that forbids
    a database altogether is known to have nothing in it.
    """

    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, key: str) -> str | None:
        return await _asked(lambda: self._database.get(key), if_forbidden=None)

    async def scan(self, span: Span, most: int) -> list[tuple[str, str]]:
        return await _asked(lambda: self._database.scan(span, most), if_forbidden=[])

    async def count(self, span: Span) -> int:
        return await _asked(lambda: self._database.count(span), if_forbidden=0)

    async def change(self, put: Mapping[str, str], delete: Sequence[Span] = ()) -> None:
        if put:
            await _retried(lambda: self._database.change(put, delete))
        else:
            await _asked(lambda: self._database.change({}, delete), if_forbidden=None)


async def _retried(request: Callable[[], Awaitable[Answer]]) -> Answer:
    try:
        return await request()
    except StorageError as error:
        if str(error) != UNAVAILABLE:
            raise
    return await request()


async def _asked(request: Callable[[], Awaitable[Answer]], if_forbidden: Answer) -> Answer:
    try:
        return await _retried(request)
    except StorageError as error:
        if str(error) != FORBIDDEN:
            raise
    return if_forbidden


def starting(prefix: str) -> Span:
    return prefix, prefix + "\uffff"


def only(key: str) -> Span:
    return key, key + " "


async def put_and_read_back(
    database: Database, texts: Mapping[str, str], delete: Sequence[Span] = ()
) -> bool:
    await database.change(texts, delete)
    for key, text in texts.items():
        if await database.get(key) != text:
            return False
    return True
