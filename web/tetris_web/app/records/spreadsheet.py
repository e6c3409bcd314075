"""The whole history as CSV. Its headings and numbers are the same in every language."""

from __future__ import annotations

import csv
import io
from datetime import UTC, datetime, timedelta

from ..modes.names import table_name
from ..shell.site import Site
from ..shell.tasks import Tasks
from ..storage.player_data import PlayerData
from ..storage.records import GameRecord
from .progress import count_faults

FIELDS = (
    *("time_ms", "score", "lines", "pieces", "faults", "ranked", "start_level"),
    *("seed", "seed_chosen", "par", "against", "by_touch", "id"),
)
FORMULA_SIGNS = tuple("=+-@\t\r\uff1d\uff0b\uff0d\uff20")  # the last are the wide forms
EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


async def history_as_csv(data: PlayerData, site: Site, tasks: Tasks) -> str:
    """The byte-order mark tells a spreadsheet that it is UTF-8."""
    rows = []
    for table in await data.history.tables():
        name = table_name(table, site)
        await count_faults(data.history, await _records(data, table.table), tasks)
        for record in await _records(data, table.table):
            record = (
                record._replace(faults=None) if record.by_touch else record
            )  # fingers have no finesse
            when = (EPOCH + timedelta(seconds=record.date_ms // 1000)).isoformat()
            cells = (
                when,
                table.mode.lstrip("@"),
                name,
                *(getattr(record, field) for field in FIELDS),
            )
            rows.append([_as_text(cell) if isinstance(cell, str) else cell for cell in cells])
            await tasks.breathe()
    file = io.StringIO()
    csv.writer(file).writerows(
        [("date", "mode", "table", *FIELDS), *sorted(rows, key=lambda row: row[0])]
    )
    return "\ufeff" + file.getvalue()


async def _records(data: PlayerData, table: str) -> list[GameRecord]:
    return [record async for _, record in data.history.every_record(table)]


def _as_text(cell: str) -> str:
    """A spreadsheet would run a name such as =A1, even in quotes, or after a semicolon."""
    parts = cell.split(";")  # at which some split a row
    return ";".join(
        f"'{part}" if part.lstrip(' "').startswith(FORMULA_SIGNS) else part for part in parts
    )
