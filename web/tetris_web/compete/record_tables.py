"""What the Records dialog lists, and what can be done there."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from tetris import RulesError

from ..app import attempts
from ..app.choices import Choices
from ..app.days import day_at, day_of, seed_of, start_ms
from ..app.known_rules import rules_of
from ..app.library import Library
from ..app.medals import marks_of_par, medal
from ..app.modes import alone
from ..app.stored.changes import Topic
from ..app.stored.history import MOST_GAMES, PLACES, Order
from ..app.stored.lines import Line, TableRules
from ..app.table_names import name_of, settings_of
from . import progress
from .daily import Dailies, written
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
    """Each command ends, once the database has answered, by calling `loaded`.

    So does each change to the history, here or in another tab.
    """

    def __init__(
        self,
        choices: Choices,
        library: Library,
        dailies: Dailies,
        open_replay: Callable[..., None],
        race: Callable[[str, str], None],
    ) -> None:
        self._choices, self._library, self._dailies = choices, library, dailies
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
        self.problem = ""  # with the database
        self.why_empty = ""  # where there are no rows or trends
        self._tables: dict[str, TableRules] = {}
        self._is_view_chosen = False
        self._daily: set[str] = set()
        self._digging: set[str] = set()
        self._number = 0  # of the latest load

    def open(self) -> None:
        self._library.changes.follow(self.load, Topic.HISTORY)
        self.load()

    def close(self) -> None:
        self._library.changes.unfollow(self.load)
        self._number += 1

    @property
    def can_race(self) -> bool:
        """A match or a puzzle is more than its pieces."""
        return "/" not in self.table

    def choose(self, table: str, view: str, day: str | None = None) -> None:
        self.day = day if table == self.table else None
        self._is_view_chosen = True
        self.table, self.view, self.most = table, view, PLACES
        self.load()

    def show_more(self) -> None:
        self.most += 5 * PLACES
        self.load()

    def load(self) -> None:
        def failed() -> None:
            if number == self._number:
                self.rows, self.trends, self.has_more, self.why_empty = [], [], False, ""
                self._say("records.unread")

        self._number = number = self._number + 1
        self._library.run(self._load(number), failed)

    def _run(self, work: Awaitable[None], failure: str = "records.unread") -> None:
        self._library.run(work, failed=lambda: self._say(failure))

    def _say(self, key: str) -> None:
        self.problem = self._texts(key)
        self.loaded()

    def delete(self, line: Line | None) -> None:
        """One game, or with None the whole table."""

        history = self._library.history
        work = history.delete(line) if line else history.delete_table(self.table)
        self._run(work, "storage.not_deleted")

    def use(self, line: Line, way: str) -> None:
        """`way` is "watch", "review" or "race"."""

        async def fetch() -> None:
            text = await self._library.history.replay(line)
            if way == "race":
                self._race(text, self._tables[line.table].mode)
            else:
                self.open_replay(text, review=way == "review")

        self._run(fetch())

    def export(self, save: Callable[[str], None]) -> None:
        async def write() -> None:
            save(await history_as_csv(self._library, self._site))

        self._run(write(), "backup.not_exported")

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
        self._tables = {each.table: each for each in tables}
        modes = {each.table: each.mode for each in tables}
        ordered = sorted(
            names,
            key=lambda t: (places.get(modes.get(t, self._choices.mode), len(places)), names[t]),
        )
        self.names = {table: names[table] for table in ordered}
        if self.table not in names:
            self.table = next(iter(self._current))

    async def _load(self, number: int) -> None:
        def wanted() -> bool:
            return number == self._number

        await self._load_names()
        history, table = self._library.history, self.table
        best = await history.lines(table, "best", 1)
        if not wanted():
            return
        has_games = table in self._tables
        if not self._is_view_chosen:  # a lost match is no record, and is listed all the same
            self.view = "latest" if has_games and not best else "best"
        if self.view == "progress":
            latest = await history.lines(table, "latest", progress.MOST_GAMES)
            if wanted():
                self.trends = progress.trends(latest, best[0] if best else None, self._texts)
                self.days = {}
                self._show([], has_games)
                await progress.count_faults(self._library, latest, wanted)
        else:
            lines = await self._days_games() if table in self._daily else await self._games()
            if wanted():
                self._show(lines, has_games)
                await self._add_pars(wanted)

    def _show(self, lines: Sequence[Line], has_games: bool) -> None:
        self.rows = [self._row(line) for line in lines[: self.most]]
        self.has_more, self.problem = len(lines) > self.most, ""
        self.why_empty = self._texts(f"records.no_{self.view}" if has_games else "records.none")
        self.loaded()

    async def _games(self) -> list[Line]:
        """Return one more than is shown, if there is one."""
        self.days, self.day = {}, None
        order: Order = "latest" if self.view == "latest" else "best"
        return await self._library.history.lines(self.table, order, self.most + 1)

    async def _days_games(self) -> list[Line]:
        """Return a Daily's games. Each day has its own table, and the latest is shown first."""
        lines = await self._library.history.lines(self.table, "latest", MOST_GAMES)
        days = sorted({day for line in lines if (day := day_of(line.seed))}, reverse=True)
        self.days = {str(seed_of(day)): written(day, self._texts) for day in days}
        self.days[""] = self._texts("records.every_day")
        if self.day not in self.days:
            self.day = next(iter(self.days))
        if self._rules_count_once():
            ids = {line.id for line in attempts.counted(lines).values()}
            lines = [line._replace(ranked=line.id in ids) for line in lines]
        if self.day:
            lines = [line for line in lines if str(line.seed) == self.day]
        if self.view == "latest":
            return lines
        shown = (line for line in lines if line.ranked or self.day)
        return sorted(shown, key=lambda line: (not line.ranked, line.best_key))

    def _rules_count_once(self) -> bool:
        """Say whether this table is a Daily under its own rules, with a first attempt and a par."""
        table = self._tables[self.table]
        with suppress(RulesError):  # they may be from a newer release
            return alone(table.mode, rules_of(table.rules), self._site).is_daily
        return False

    async def _add_pars(self, wanted: Callable[[], bool]) -> None:
        """Find the par, and so the medal, of each attempt that was given up or left at once."""
        lacking = [row.line for row in self.rows if row.line.ranked and row.line.par is None]
        if lacking and self.table in self._daily and self._rules_count_once():
            rules = rules_of(self._tables[self.table].rules)
            await self._dailies.add_par(lacking[0], rules, wanted)  # which loads the list again

    def _row(self, line: Line) -> Row:
        texts, day = self._texts, day_of(line.seed) if line.table in self._daily else None
        notes = [texts("records.pieces", count=line.pieces)] * (
            line.table in self._digging and line.pieces > 0
        )
        if line.against:
            notes.append(texts("records.against", name=line.against))
        elif line.seed_chosen and not day:
            notes.append(texts("records.seed", seed=line.seed))
        elif line.seed_chosen and day and day < day_at(line.date_ms):
            notes.append(texts("records.late"))
        if not line.ranked:
            notes.append(texts("daily.practice").lower() if day else texts("records.unranked"))
        return Row(
            line,
            texts.result(line.race, line.time_ms, line.score),
            start_ms(day) if day else line.date_ms,
            bool(day),
            ", ".join(notes),
            medal(line, marks_of_par(line.par)) if line.ranked else "",
        )
