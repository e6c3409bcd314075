"""Every finished game, by table: the best first, or the latest first.

A game is first written to localStorage, which can be done even as the page closes. `move` puts it
in the database, reads it back, and only then removes it. Records of the first release are moved in
the same way. Whatever could not be moved is still listed, so a browser with no database has a
history too. The database's keys are in order, so no list reads more records than it shows.

A read or a deletion that fails raises StorageError. A write that fails is reported instead, since
the game is still in localStorage or in memory.
"""

from __future__ import annotations

from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from functools import partial
from typing import Any, Literal

from ..shell.tasks import Tasks
from . import saves
from .database import Database, Span, only, put_and_read_back, starting
from .old_formats import OLD_RECORD
from .records import (
    FINISHED,
    Finished,
    GameRecord,
    TableRules,
    read_any_finished,
    read_finished,
    read_record,
    read_table_rules,
)
from .store import Item, Reader, StorageError, Store, read_item, write_item

PLACES = 10  # the best of a table, which keep their replays
RECENT = 20  # the latest of a table, which do too
BATCH = 10  # games moved at once
MOST_TABLES = 10_000
MOST_GAMES = 100_000  # of a table, where all of them are wanted
Order = Literal["best", "latest"]


class History:
    """The finished games. It calls `changed` after a change, and `report` when a write fails."""

    def __init__(
        self,
        store: Store,
        database: Database,
        tasks: Tasks,
        report: Callable[[StorageError], None],
        changed: Callable[[], None],
    ) -> None:
        self._store, self._database, self._tasks = store, database, tasks
        self._report, self._changed = report, changed
        self._unmoved: dict[str, Finished] = {}  # by key, as last read
        self.unreadable: dict[str, str] = {}  # rows that are damaged, or from a newer release

    @property
    def unmoved_save_ids(self) -> set[str]:
        """The saves that are finished, though the database does not know it yet."""
        return {game.save_id for game in self._unmoved.values()}

    def lasts(self, game: Finished) -> bool:
        """Say whether a game that was written will outlast the visit."""
        return game.key not in self._unmoved or self._store.lasts(game.key)

    def write(self, game: Finished) -> None:
        """Add a game to localStorage, from which it is moved."""
        self._store.write(game.key, game.as_item(), read_finished)
        self._unmoved[game.key] = game

    async def prune(self, game: Finished, *, keep_ranked: bool = False) -> None:
        """Drop the replay of the game that a new one has pushed out of the best or the latest.

        With `keep_ranked`, a game that is ranked keeps its replay all the same.
        """
        best = await self.records(game.record.table, "best", PLACES + 1)
        latest = await self.records(game.record.table, "latest", RECENT + 1)
        wanted = {record.id for record in best[:PLACES] + latest[:RECENT]}
        for record in best[PLACES:] + latest[RECENT:]:
            keeps = record.id in wanted or record.keeps_replay or (keep_ranked and record.ranked)
            # One that is only in memory must not push out one that would outlast the visit.
            if self.lasts(game) and record.has_replay and not keeps:
                await self.amend(record, has_replay=False)

    async def records(self, table: str, order: Order, most: int = MOST_GAMES) -> list[GameRecord]:
        await self.move()
        stored = await self._rows(f"{order}:{table}:", most, read_record)
        found = {record.id: record for record in stored}
        for game in self._unmoved.values():
            if game.record.table == table and (game.record.ranked or order == "latest"):
                found[game.record.id] = game.record
        ordered = sorted(found.values(), key=lambda record: getattr(record, f"{order}_key"))
        return ordered[:most]

    async def best(self, table: str) -> GameRecord | None:
        return next(iter(await self.records(table, "best", 1)), None)

    async def every_record(self, table: str) -> AsyncIterator[tuple[float, GameRecord]]:
        """Yield each record of a table, with the share of them that has been given."""
        unmoved = [game.record for game in self._unmoved.values() if game.record.table == table]
        for record in unmoved:
            yield 0, record
        seen = {record.id for record in unmoved}
        after, end = starting(f"latest:{table}:")
        done, count = 0, await self._database.count((after, end))
        while rows := await self._database.scan((after, end), 10 * BATCH):
            after = only(rows[-1][0])[1]
            for record in self._readable(rows, read_record):
                done += 1
                if record.id not in seen:
                    yield done / max(done, count), record

    async def tables(self) -> list[TableRules]:
        await self.move()
        stored = await self._rows("table:", MOST_TABLES, read_table_rules)
        every = [*stored, *(game.of for game in self._unmoved.values())]
        return list({each.table: each for each in every}.values())

    async def replay(self, record: GameRecord) -> str:
        """Return a game's replay, or an empty text if it is not there."""
        if not record.has_replay:
            return ""
        for game in self._unmoved.values():
            if _is(game, record):
                return game.replay
        return await self._database.get(record.replay_key) or ""

    async def amend(self, record: GameRecord, **changes: Any) -> None:
        """Change a record as it is stored now, unless it has gone.

        With `has_replay=False`, its replay is deleted.
        """
        for game in [game for game in self._unmoved.values() if _is(game, record)]:
            record = game.record._replace(**changes)
            replay = game.replay if record.has_replay else ""
            self.write(game._replace(record=record, replay=replay))
            return
        try:
            rows = await self._database.scan(only(record.latest_key), 1)
            for stored in self._readable(rows, read_record):
                record = stored._replace(**changes)
                unwanted = [] if record.has_replay else [only(record.replay_key)]
                unwanted += [] if record.ranked else [only(record.best_key)]
                await self._change(_record_texts(record), unwanted)
        except StorageError as error:
            self._report(error)

    async def delete(self, record: GameRecord) -> None:
        self._remove_unmoved(lambda game: _is(game, record))
        keys = record.best_key, record.latest_key, record.replay_key
        await self._change({}, [only(key) for key in keys])
        if not await self._database.count(starting(f"latest:{record.table}:")):
            await self._change({}, [only(f"table:{record.table}")])

    async def delete_table(self, table: str) -> None:
        self._remove_unmoved(lambda game: game.record.table == table)
        spans = [starting(f"{kind}:{table}:") for kind in ("best", "latest", "replay")]
        await self._change({}, [*spans, only(f"table:{table}")])

    async def delete_all(self) -> None:
        """Empty the whole database, and then delete the games that have not reached it."""
        await self.move()
        await self._change({}, [starting("")])
        self._remove_unmoved(lambda game: True)
        self.unreadable.clear()

    async def put(self, games: Sequence[Finished]) -> bool:
        """Add games from a backup, and say whether all of them will outlast the visit."""
        try:
            # A record whose replay was let go must not replace one that still has it.
            get = self._database.get
            new = [game for game in games if game.replay or not await get(game.record.latest_key)]
            await self._change({key: text for game in new for key, text in _texts(game).items()})
        except StorageError:
            for game in games:
                self.write(game)
            return all(self._store.lasts(game.key) for game in games)
        return True

    async def move(self) -> None:
        """Move games from localStorage to the database.

        It can be cut off at any point, and run in two tabs at once.
        """
        keys = [k for k in self._store.listing() if k.startswith((FINISHED, OLD_RECORD))]
        self._unmoved = {key: self._unmoved[key] for key in keys if key in self._unmoved}
        works = True
        for start in range(0, len(keys), BATCH):
            fresh = [key for key in keys[start : start + BATCH] if key not in self._unmoved]
            if start and fresh:
                await self._tasks.breathe()
            for key in fresh:
                if game := self._store.read(key, partial(read_any_finished, key)):
                    self._unmoved[key] = game
            works = works and await self._move(keys[start : start + BATCH])

    async def _move(self, keys: Sequence[str]) -> bool:
        games = {key: self._unmoved[key] for key in keys if key in self._unmoved}
        texts = {key: text for game in games.values() for key, text in _texts(game).items()}
        saved: list[Span] = []
        for game in games.values():
            if game.save_id:  # in one transaction, so a crash leaves the game in exactly one list
                note, rows = saves.ending(game.save_id, game.record.date_ms)
                texts, saved = texts | note, saved + rows
        try:
            if texts and not await put_and_read_back(self._database, texts, saved):
                return False
        except StorageError as error:
            self._report(error)
            return False
        self._remove_unmoved(lambda game: game in games.values())
        return True

    async def _change(self, put: Mapping[str, str], delete: Sequence[Span] = ()) -> None:
        await self._database.change(put, delete)
        self._changed()

    def _remove_unmoved(self, chosen: Callable[[Finished], bool]) -> None:
        for key in [key for key, game in self._unmoved.items() if chosen(game)]:
            del self._unmoved[key]
            self._store.remove(key, lambda fields: None)  # it was read a moment ago

    async def _rows(self, prefix: str, most: int, reader: Reader[Item]) -> list[Item]:
        return self._readable(await self._database.scan(starting(prefix), most), reader)

    def _readable(self, rows: Sequence[tuple[str, str]], reader: Reader[Item]) -> list[Item]:
        """Read the rows. Any that this release cannot read is noted, and left alone."""
        found = []
        for key, text in rows:
            try:
                found.append(read_item(text, reader))
            except ValueError:
                self.unreadable[key] = text
        return found


def _is(game: Finished, record: GameRecord) -> bool:
    return (game.record.table, game.record.id) == (record.table, record.id)


def _record_texts(record: GameRecord) -> dict[str, str]:
    keys = (record.latest_key, record.best_key) if record.ranked else (record.latest_key,)
    return dict.fromkeys(keys, write_item(record.as_item()))


def _texts(game: Finished) -> dict[str, str]:
    replay = {game.record.replay_key: game.replay} if game.replay else {}
    table = {f"table:{game.of.table}": write_item(game.of.as_item())}
    return _record_texts(game.record) | replay | table
