"""Everything that is stored, as one file. An import is checked whole before anything changes."""

from __future__ import annotations

import json
from contextlib import suppress
from typing import Any

from tetris import Replay
from tetris.rules.table import MAX_NESTING, Table

from . import records, saves, settings
from .store import VERSION, Reader, Store, parse, read_item

MAX_BYTES = 20_000_000  # browsers keep about 5 MB for a site


def export_all(store: Store) -> str:
    """Items that this release cannot read go along as raw text, for whoever can."""
    items, unread = {}, {}
    for key in store.listing():
        unread[key] = text = store.text(key) or ""
        with suppress(ValueError):
            read_item(text, _reader(key))
            items[key] = json.loads(unread.pop(key))
    backup = {"fourfold": "backup", "version": VERSION, "items": items, "unread": unread}
    return json.dumps(backup, indent=1)


def import_all(store: Store, text: str) -> None:
    """Settings are replaced and records added. A game saved here is kept over the file's.

    Raises NewerError, another ValueError, or StorageError, and then has changed nothing.
    """
    text = text.removeprefix("\ufeff")
    if parse(text).values.get("fourfold") != "backup":  # another program's version means nothing
        raise ValueError('it is not a backup, which has "fourfold": "backup"')
    items = read_item(text, _read_backup, MAX_NESTING + 2)  # an item is two tables down
    store.write_all(
        {
            key: item
            for key, item in items.items()
            if store.may_replace(key, _reader(key))
            and not (key.startswith(saves.KIND) and store.text(key))
        }
    )


def _read_backup(table: Table) -> dict[str, str]:
    if "items" not in table.values:
        table.refuse("items", "a backup lists its items")
    items = {key: json.dumps(item) for key, item in table.table("items").values.items()}
    for key, item in items.items():
        read_item(item, _reader(key))
    return items


def _reader(key: str) -> Reader[Any]:
    if key == settings.KEY:
        return settings.read_settings
    if key.startswith(saves.KIND):
        return saves.read_save
    if key.startswith(records.KIND):
        return lambda table: Replay.decode(records.read_record(table).replay)
    raise ValueError(f"there is no such item as {key[:40]!r}")
