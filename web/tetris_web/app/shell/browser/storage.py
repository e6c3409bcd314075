"""Gives `Store` the browser's localStorage. In a sandboxed frame, merely looking at it throws."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import js
from pyodide.ffi import JsException

from ...storage.store import FORBIDDEN, FULL, StorageError


@contextmanager
def _local_storage() -> Iterator[Any]:
    try:
        yield js.localStorage
    except (JsException, AttributeError) as error:
        full = getattr(error, "name", "") == "QuotaExceededError"
        raise StorageError(FULL if full else FORBIDDEN) from error


class LocalStorage:
    def get(self, key: str) -> str | None:
        with _local_storage() as storage:
            text = storage.getItem(key)
            return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        with _local_storage() as storage:
            storage.setItem(key, text)

    def remove(self, key: str) -> None:
        with _local_storage() as storage:
            storage.removeItem(key)

    def all_keys(self) -> list[str]:
        with _local_storage() as storage:
            return list(js.Object.keys(storage))
