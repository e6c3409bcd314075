"""What the Records dialog lists, and what can be done there."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from .choices import Choices
from .library import Library
from .modes import table_is_daily
from .stored.history import PLACES, Order
from .stored.lines import Line
from .table_names import name_of

DAY_MS = 86_400_000


class Row(NamedTuple):
    line: Line
    result: str
    date_ms: int
    utc: bool  # the date is a Daily's own day, wherever the player is
    note: str


class RecordTables:
    """Each command ends, once the database has answered, by calling `loaded`."""

    def __init__(self, choices: Choices, library: Library, loaded: Callable[[], None]) -> None:
        self._choices, self._library, self._loaded = choices, library, loaded
        self._site, self._texts = choices.site, choices.site.texts
        setup = choices.setup()
        self.table, self.most = setup.table, PLACES
        self.order: Order = "best" if setup.ranked else "latest"
        self._current = {
            setup.table: name_of(setup.table, setup.mode, setup.rules.recipe, self._site)
        }
        self.names = dict(self._current)  # of the tables, by id
        self.rows: list[Row] = []
        self.has_more = False
        self._daily: set[str] = set()
        self._number = 0  # of the latest load

    def open(self) -> None:
        self._library.run(self._load(with_names=True))

    def choose(self, table: str, order: Order) -> None:
        self.table, self.order, self.most = table, order, PLACES
        self.load()

    def show_more(self) -> None:
        self.most += 5 * PLACES
        self.load()

    def load(self) -> None:
        self._library.run(self._load())

    def delete(self, line: Line | None) -> None:
        """One game, or with None the whole table."""

        async def delete() -> None:
            history = self._library.history
            await (history.delete(line) if line else history.delete_table(self.table))
            await self._load(with_names=True)

        self._library.run(delete())

    def watch(self, line: Line, open_replay: Callable[[str], None]) -> None:
        async def fetch() -> None:
            open_replay(await self._library.history.replay(line))

        self._library.run(fetch())

    async def _load_names(self) -> None:
        tables = await self._library.history.tables()
        self._daily = {each.table for each in tables if table_is_daily(each.rules)}
        names = {each.table: name_of(*each, self._site) for each in tables} | self._current
        places = {mode: place for place, mode in enumerate(self._site.modes)}
        modes = {each.table: each.mode for each in tables}
        ordered = sorted(
            names,
            key=lambda t: (places.get(modes.get(t, self._choices.mode), len(places)), names[t]),
        )
        self.names = {table: names[table] for table in ordered}
        if self.table not in names:
            self.table = next(iter(self._current))

    async def _load(self, with_names: bool = False) -> None:
        self._number = number = self._number + 1
        if with_names:
            await self._load_names()
        lines = await self._library.history.lines(self.table, self.order, self.most + 1)
        if number == self._number:
            self.rows, self.has_more = (
                list(map(self._row, lines[: self.most])),
                len(lines) > self.most,
            )
            self._loaded()

    def _row(self, line: Line) -> Row:
        texts = self._texts
        result = texts.clock(line.time_ms, 3) if line.race else texts.number(line.score)
        notes = [texts("records.seed", seed=line.seed)] if line.seed_chosen else []
        notes += [] if line.ranked else [texts("records.unranked")]
        day_ms = _day_ms(line.seed) if line.table in self._daily else None
        date_ms = line.date_ms if day_ms is None else day_ms
        return Row(line, result, date_ms, day_ms is not None, ", ".join(notes))


def _day_ms(seed: int) -> int | None:
    """The start of the UTC day, such as 20270131, that a Daily's seed is."""
    year, month, day = seed // 10_000, seed // 100 % 100, seed % 100
    if not (1970 < year < 3000 and 1 <= month <= 12 and 1 <= day <= 31):
        return None
    return int((date(year, month, 1) - date(1970, 1, 1)).days + day - 1) * DAY_MS
