"""The whole history as CSV. Its headings and numbers are the same in every language."""

from __future__ import annotations

import csv
import io
from datetime import UTC, datetime, timedelta

from ..app.library import Library
from ..app.site_data import Site
from ..app.stored.lines import Line
from ..app.table_names import name_of
from .progress import count_faults

FIELDS = (
    *("time_ms", "score", "lines", "pieces", "faults", "ranked", "start_level"),
    *("seed", "seed_chosen", "par", "against", "by_touch", "id"),
)
FORMULA_SIGNS = tuple("=+-@\t\r\uff1d\uff0b\uff0d\uff20")  # the last are the wide forms
GAMES_A_SLICE = 200
EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


async def history_as_csv(library: Library, site: Site) -> str:
    """The byte-order mark tells a spreadsheet that it is UTF-8."""
    rows = []
    for table in await library.history.tables():
        name = name_of(*table, site)
        await count_faults(library, await _lines(library, table.table), lambda: True)
        for line in await _lines(library, table.table):
            line = line._replace(faults=None) if line.by_touch else line  # fingers have no finesse
            when = (EPOCH + timedelta(seconds=line.date_ms // 1000)).isoformat()
            cells = (
                when,
                table.mode.lstrip("@"),
                name,
                *(getattr(line, field) for field in FIELDS),
            )
            rows.append([_as_text(cell) if isinstance(cell, str) else cell for cell in cells])
            if not len(rows) % GAMES_A_SLICE:
                await library.rest()
    file = io.StringIO()
    csv.writer(file).writerows(
        [("date", "mode", "table", *FIELDS), *sorted(rows, key=lambda row: row[0])]
    )
    return "\ufeff" + file.getvalue()


async def _lines(library: Library, table: str) -> list[Line]:
    return [line async for _, line in library.history.every_line(table)]


def _as_text(cell: str) -> str:
    """A spreadsheet would run a name such as =A1, even in quotes, or after a semicolon."""
    parts = cell.split(";")  # at which some split a row
    return ";".join(
        f"'{part}" if part.lstrip(' "').startswith(FORMULA_SIGNS) else part for part in parts
    )
