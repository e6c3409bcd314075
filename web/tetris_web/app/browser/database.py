"""IndexedDB, for `stored/database.py`. It is opened only when first wanted."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import js
from pyodide.ffi import JsException

from ...binding.timing import attempt
from ..stored.database import Span
from ..stored.store import StorageError

NAME, TEXTS = "fourfold", "texts"


class IndexedDatabase:
    def __init__(self) -> None:
        self._connection: Any = None

    async def get(self, key: str) -> str | None:
        with self._refusals():
            texts = await self._open_store("readonly")
            request = texts.get(key)
            await _finished(texts.transaction)
            return request.result if isinstance(request.result, str) else None

    async def scan(self, span: Span, most: int) -> list[tuple[str, str]]:
        with self._refusals():
            texts, keys = await self._open_store("readonly"), _key_range(span)
            requests = texts.getAllKeys(keys, most), texts.getAll(keys, most)
            await _finished(texts.transaction)
            return list(zip(*(request.result.to_py() for request in requests), strict=True))

    async def count(self, span: Span) -> int:
        with self._refusals():
            texts = await self._open_store("readonly")
            request = texts.count(_key_range(span))
            await _finished(texts.transaction)
            return int(request.result)

    async def change(self, put: Mapping[str, str], delete: Sequence[Span] = ()) -> None:
        with self._refusals():
            texts = await self._open_store("readwrite")
            try:
                for span in delete:
                    texts.delete(_key_range(span))
                for key, text in put.items():
                    texts.put(text, key)
            except JsException:
                texts.transaction.abort()
                raise
            await _finished(texts.transaction)

    async def _open_store(self, mode: str) -> Any:
        if not self._connection:
            self._connection = await _opened()
        # Strict, since the copy in localStorage is removed once this one is written.
        return self._connection.transaction(TEXTS, mode, durability="strict").objectStore(TEXTS)

    @contextmanager
    def _refusals(self) -> Iterator[None]:
        try:
            yield
        except (JsException, AttributeError) as error:
            self._connection = None  # Safari drops one in the background, so open another next time
            raise _refusal(error) from error


async def _opened() -> Any:
    request = js.indexedDB.open(NAME, 1)
    # A promise's callback runs straight after the event, while the upgrade can still be added to.
    if await _first_of(request, "upgradeneeded", "success", "error") == "upgradeneeded":
        request.result.createObjectStore(TEXTS)
        await _first_of(request, "success", "error")
    if request.error:
        raise _refusal(request.error)
    return request.result


async def _finished(transaction: Any) -> None:
    if await _first_of(transaction, "complete", "abort") == "abort":
        raise _refusal(transaction.error)


async def _first_of(target: Any, *kinds: str) -> str:
    def listen(resolve: Any, _: Any) -> None:
        for kind in kinds:
            setattr(target, f"on{kind}", resolve)

    return str((await js.Promise.new(listen)).type)


def _key_range(span: Span) -> Any:
    return js.IDBKeyRange.bound(*span, False, True)


def _refusal(error: object) -> StorageError:
    return StorageError(
        "full" if getattr(error, "name", "") == "QuotaExceededError" else "forbidden"
    )


def ask_to_persist() -> None:
    """Or the browser may clear the site's data when it is short of room."""
    if persist := getattr(getattr(js.navigator, "storage", None), "persist", None):
        attempt(persist())
