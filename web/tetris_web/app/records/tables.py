"""What the Records dialog lists, and what can be done there."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from tetris import RulesError

from ..modes import attempts
from ..modes.days import day_at, day_of, seed_of, start_ms
from ..modes.kinds import DailyGame
from ..modes.known_rules import rules_of
from ..modes.making import single_game
from ..modes.medals import marks_of_par, medal
from ..modes.names import settings_of, table_name
from ..shell.app import App
from ..shell.arrival import open_link
from ..shell.scene import Presenter
from ..storage.changes import Topic
from ..storage.history import PLACES, Order
from ..storage.records import GameRecord, TableRules
from .progress import CHARTED_GAMES, Trend, count_faults, trends_of
from .spreadsheet import history_as_csv

ORDERS_SHOWN = ("best", "latest", "progress")


class RecordRow(NamedTuple):
    """A finished game, as the list shows it."""

    record: GameRecord
    result: str
    date_ms: int
    utc: bool  # the date is a Daily's own day, wherever the player is
    note: str
    medal: str  # a Daily's


class RecordTables(Presenter):
    """The dialog's logic. It loads again after each choice, and each change to the history."""

    drawn_by = "records.screens.dialog.RecordsDialog"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._history, kind = app.data.history, app.selection.game().kind
        self._current = TableRules(kind.table, kind.mode, kind.rules.recipe, kind.choice)
        self._tables: dict[str, TableRules] = {}  # those that have games
        self.names = {kind.table: table_name(self._current, app.site)}  # of the tables, by id
        self.table, self.most, self.view = kind.table, PLACES, "best" if kind.ranked else "latest"
        self._is_view_chosen = False
        self.rows: list[RecordRow] = []
        self.has_more = False
        self.trends: list[Trend] = []
        self.days: dict[str, str] = {}  # of a Daily's table: their names, by seed
        self.day: str | None = None  # empty for all of them
        self.problem = ""  # with the database
        self.why_empty = ""  # where there are no rows or trends

    def open(self) -> None:
        self.follow(self.load, Topic.HISTORY)
        self.load()

    @property
    def can_race(self) -> bool:
        """Whether its games can be raced. A match or a puzzle is more than its pieces."""
        return not self._open_table.choice and self.navigator.has("challenges")

    @property
    def _open_table(self) -> TableRules:
        return self._tables.get(self.table, self._current)

    # What there is to do

    def choose(self, table: str, view: str, day: str | None = None) -> None:
        self.day = day if table == self.table else None
        self.table, self.view, self.most, self._is_view_chosen = table, view, PLACES, True
        self.load()

    def show_more(self) -> None:
        self.most += 5 * PLACES
        self.load()

    def load(self) -> None:
        def failed() -> None:
            self.rows, self.trends, self.has_more, self.why_empty = [], [], False, ""
            self._say("records.unread")

        self.read(self._load(), "load", failed)

    def delete(self, record: GameRecord | None) -> None:
        """Delete one game, or with None the whole table."""
        history = self._history
        work = history.delete(record) if record else history.delete_table(self.table)
        self.app.data.run(work, failed=lambda: self._say("storage.not_deleted"))

    def use(self, record: GameRecord, way: str) -> None:
        """Open a game. `way` is "watch", "review" or "race"."""

        async def fetch() -> None:
            text = await self._history.replay(record)
            if way == "race":
                self.navigator.go("challenges.race_own", text, self._tables[record.table].mode)
            else:
                self.navigator.go("replays.open", text, review=way == "review")

        self.navigator.start(fetch())  # on the scene, since this dialog closes first

    def open_file(self, text: str) -> None:
        open_link(self.app, text)

    def export(self, save: Callable[[str], None]) -> None:
        """Give `save` the whole history as CSV, even if the dialog has closed by then."""

        async def write() -> None:
            save(await history_as_csv(self._history, self.app.site, self.app.data.tasks))

        self.app.data.run(write(), failed=lambda: self._say("backup.not_exported"))

    def _say(self, key: str) -> None:
        self.problem = self.texts(key)
        self.changed()

    # Loading

    async def _load(self) -> None:
        await self._load_names()
        best = await self._history.best(self.table)
        if not self._is_view_chosen:  # a lost match is no record, and is listed all the same
            self.view = "latest" if self.table in self._tables and not best else "best"
        self.days, table = {}, self._open_table
        if self.view == "progress":
            latest = await self._history.records(self.table, "latest", CHARTED_GAMES)
            self.trends = trends_of(latest, best, bool(table.choice), self.texts)
            self._show([])
            await count_faults(self._history, latest, self.tasks)
        elif self.table in self._tables and self._setting("daily_seed") is True:
            await self._load_days()
        else:
            order: Order = "latest" if self.view == "latest" else "best"
            self.day = None
            self._show(await self._history.records(self.table, order, self.most + 1))

    async def _load_names(self) -> None:
        self._tables = {each.table: each for each in await self._history.tables()}
        site, tables = self.app.site, self._tables | {self._current.table: self._current}
        names = {table: table_name(each, site) for table, each in tables.items()}
        places = {mode: place for place, mode in enumerate(site.modes)}
        ordered = sorted(names, key=lambda t: (places.get(tables[t].mode, len(places)), names[t]))
        self.names = {table: names[table] for table in ordered}
        self.table = self.table if self.table in names else self._current.table

    async def _load_days(self) -> None:
        """Show a Daily's games. Each day has its own table, and the latest is shown first."""
        records = await self._history.records(self.table, "latest")
        days = sorted({day for record in records if (day := day_of(record.seed))}, reverse=True)
        self.days = {str(seed_of(day)): self.texts.day(day) for day in days}
        self.days[""] = self.texts("records.every_day")
        self.day = self.day if self.day in self.days else next(iter(self.days))
        if daily := self._daily():
            ids = {record.id for record in attempts.counted(records).values()}
            records = [record._replace(ranked=record.id in ids) for record in records]
        records = [record for record in records if self.day in ("", str(record.seed))]
        if self.view == "best":
            shown = (record for record in records if record.ranked or self.day)
            records = sorted(shown, key=lambda record: (not record.ranked, record.best_key))
        self._show(records)
        # An attempt that was given up has no par yet, and so no medal.
        lacking = (row.record for row in self.rows if row.record.ranked and row.record.par is None)
        if daily and self.navigator.has("daily") and (first := next(lacking, None)):
            await self.navigator.go("daily.add_par", first, daily.rules, self.tasks)

    def _daily(self) -> DailyGame | None:
        """Return the open table's game if it is a Daily under its own rules, with a par."""
        table = self._open_table
        with suppress(RulesError):  # they may be from a newer release
            kind = single_game(table.mode, rules_of(table.rules), self.app.site)
            return kind if isinstance(kind, DailyGame) else None
        return None

    def _setting(self, name: str) -> object:
        """Return one of the open table's rules, unless it is a match's or a puzzle's."""
        table = self._open_table
        return None if table.choice else settings_of(table.rules)[name]

    def _show(self, records: Sequence[GameRecord]) -> None:
        goal = self._setting("goal")
        digs = isinstance(goal, dict) and bool(goal.get("garbage"))
        self.rows = [self._row(record, digs) for record in records[: self.most]]
        self.has_more, self.problem = len(records) > self.most, ""
        has_games = self.table in self._tables
        self.why_empty = self.texts(f"records.no_{self.view}" if has_games else "records.none")
        self.changed()

    def _row(self, record: GameRecord, digs: bool) -> RecordRow:
        texts, day = self.texts, day_of(record.seed) if self.days else None
        notes = [texts("records.pieces", count=record.pieces)] if digs and record.pieces else []
        if record.against:
            notes.append(texts("records.against", name=record.against))
        elif record.seed_chosen and not day:
            notes.append(texts("records.seed", seed=record.seed))
        elif record.seed_chosen and day and day < day_at(record.date_ms):
            notes.append(texts("records.late"))
        result = texts.result(record.race, record.time_ms, record.score)
        if record.lost:  # so that its time is not taken for a good one
            notes.insert(0, texts("records.after", time=result))
            result = texts("records.lost")
        elif not record.ranked:
            notes.append(texts("daily.practice").lower() if day else texts("records.unranked"))
        date_ms = start_ms(day) if day else record.date_ms
        won = medal(record, marks_of_par(record.par)) if record.ranked else ""
        return RecordRow(record, result, date_ms, bool(day), ", ".join(notes), won)
