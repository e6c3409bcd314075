"""What the Records dialog lists, and what can be done there."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ..app.choices import Choices
from ..app.days import day_of, seed_of, start_ms
from ..app.library import Library
from ..app.medals import marks_of_par, medal
from ..app.stored.history import PLACES, Order
from ..app.stored.lines import Line
from ..app.table_names import name_of, settings_of
from . import progress
from .daily import MOST_GAMES as MOST_DAILIES
from .daily import written
from .spreadsheet import history_as_csv

VIEWS = ("best", "latest", "progress")


class Row(NamedTuple):
    line: Line
    result: str
    date_ms: int
    utc: bool  # the date is a Daily's own day, wherever the player is
    note: str
    medal: str  # a Daily's


class RecordTables:
    """Each command ends, once the database has answered, by calling `loaded`."""

    def __init__(
        self,
        choices: Choices,
        library: Library,
        open_replay: Callable[..., None],
        race: Callable[[str, str], None],
    ) -> None:
        self._choices, self._library = choices, library
        self.open_replay, self._race = open_replay, race
        self.loaded: Callable[[], None] = lambda: None
        self._site, self._texts = choices.site, choices.site.texts
        setup = choices.setup()
        self.table, self.most = setup.table, PLACES
        self.view = "best" if setup.ranked else "latest"
        self._current = {
            setup.table: name_of(setup.table, setup.mode, setup.rules.recipe, self._site)
        }
        self.names = dict(self._current)  # of the tables, by id
        self.rows: list[Row] = []
        self.has_more = False
        self.trends: list[progress.Trend] = []
        self.days: dict[str, str] = {}  # of a Daily's table: their names, by seed
        self.day: str | None = None  # empty for all of them
        self._modes: dict[str, str] = {}  # by table
        self._daily: set[str] = set()
        self._digging: set[str] = set()
        self._number = 0  # of the latest load

    def open(self) -> None:
        self._library.run(self._load(with_names=True))

    def close(self) -> None:
        self._number += 1

    @property
    def can_race(self) -> bool:
        """A match or a puzzle is more than its pieces."""
        return "/" not in self.table

    def choose(self, table: str, view: str, day: str | None = None) -> None:
        self.day = day if table == self.table else None
        self.table, self.view, self.most = table, view, PLACES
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

    def use(self, line: Line, way: str) -> None:
        """`way` is "watch", "review" or "race"."""

        async def fetch() -> None:
            text = await self._library.history.replay(line)
            if way == "race":
                self._race(text, self._modes[line.table])
            else:
                self.open_replay(text, review=way == "review")

        self._library.run(fetch())

    def export(self, save: Callable[[str], None]) -> None:
        async def write() -> None:
            save(await history_as_csv(self._library, self._site))

        self._library.run(write())

    async def _load_names(self) -> None:
        tables = await self._library.history.tables()
        rules = {each.table: settings_of(each.rules) for each in tables if "/" not in each.table}
        self._daily = {table for table in rules if rules[table]["daily_seed"] is True}
        goals = {table: rules[table]["goal"] for table in rules}
        self._digging = {
            t for t, goal in goals.items() if isinstance(goal, dict) and goal.get("garbage")
        }
        names = {each.table: name_of(*each, self._site) for each in tables} | self._current
        places = {mode: place for place, mode in enumerate(self._site.modes)}
        self._modes = modes = {each.table: each.mode for each in tables}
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
        if self.view == "progress":
            self.rows, self.days, self.has_more = [], {}, False
            await self._load_progress(number)
            return
        await self._load_days()
        lines = await self._lines()
        if number == self._number:
            self.rows = [self._row(line) for line in lines[: self.most]]
            self.has_more = len(lines) > self.most
            self.loaded()

    async def _lines(self) -> list[Line]:
        """One more than is shown, if there is one."""
        history = self._library.history
        order: Order = "latest" if self.view == "latest" else "best"
        if not self.day:
            return await history.lines(self.table, order, self.most + 1)
        lines = await history.lines(self.table, "latest", MOST_DAILIES)
        lines = [line for line in lines if str(line.seed) == self.day]
        return sorted(lines, key=lambda g: (not g.ranked, g.best_key)) if order == "best" else lines

    async def _load_days(self) -> None:
        """Each day of a Daily has its own table. The latest is shown first."""
        self.days = {}
        if self.table in self._daily:
            lines = await self._library.history.lines(self.table, "latest", MOST_DAILIES)
            days = sorted({day for line in lines if (day := day_of(line.seed))}, reverse=True)
            self.days = {str(seed_of(day)): written(day, self._texts) for day in days}
            self.days[""] = self._texts("records.every_day")
        if self.day not in self.days:
            self.day = next(iter(self.days), None)

    async def _load_progress(self, number: int) -> None:
        history, table = self._library.history, self.table
        for _ in range(2):
            latest = await history.lines(table, "latest", progress.MOST_GAMES)
            best = await history.lines(table, "best", 1)
            if number != self._number:
                return
            self.trends = progress.trends(latest, best[0] if best else None, self._texts)
            self.loaded()
            if not await progress.count_faults(
                self._library, latest, lambda: number == self._number
            ):
                return

    def _row(self, line: Line) -> Row:
        texts, day = self._texts, day_of(line.seed) if line.table in self._daily else None
        notes = [texts("records.pieces", count=line.pieces)] * (
            line.table in self._digging and line.pieces > 0
        )
        if line.against:
            notes.append(texts("records.against", name=line.against))
        elif line.seed_chosen:
            notes.append(texts("records.late") if day else texts("records.seed", seed=line.seed))
        if not line.ranked:
            notes.append(texts("daily.practice").lower() if day else texts("records.unranked"))
        return Row(
            line,
            texts.result(line.race, line.time_ms, line.score),
            start_ms(day) if day else line.date_ms,
            bool(day),
            ", ".join(notes),
            medal(line, marks_of_par(line.par)),
        )
