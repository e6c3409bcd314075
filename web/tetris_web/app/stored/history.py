"""Every finished game, by table: the best first, or the latest first.

A game is first written to localStorage, which can be done even as the page closes. `move` puts it
in the database, reads it back, and only then removes it. Records of the first release are moved in
the same way. Whatever could not be moved is still listed, so a browser with no database has a
history too. The database's keys are in order, so no list reads more lines than it shows.

A read or a deletion that fails raises StorageError. A write that fails is reported instead, since
the game is still in localStorage or in memory.
"""

from __future__ import annotations

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from functools import partial
from typing import Any, Literal, TypeVar

from . import lines, saves
from .database import Database, Span, only, put_and_read_back, starting
from .lines import Finished, Line, TableRules
from .store import Reader, StorageError, Store, read_item, write_item

PLACES = 10  # the best of a table, which keep their replays
RECENT = 20  # the latest of a table, which do too
BATCH = 10  # games moved at once
MOST_TABLES = 10_000
MOST_GAMES = 100_000  # of a table, where all of them are wanted
Order = Literal["best", "latest"]
Row = TypeVar("Row")


class History:
    """`changed` is called after each change to the database, and `report` when a write fails."""

    def __init__(
        self,
        store: Store,
        database: Database,
        rest: Callable[[], Awaitable[None]],
        report: Callable[[StorageError], None],
        changed: Callable[[], None],
    ) -> None:
        self._store, self._database, self._rest = store, database, rest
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
        self._store.write(game.key, game.as_item(), lines.read_finished)
        self._unmoved[game.key] = game

    async def rank(self, game: Finished, *, keep_ranked: bool = False) -> int | None:
        """Return the place of a game that was just written, if it made the top ten.

        The game that it pushes out of the best or the latest loses its replay, unless that one is
        ranked and this table is to `keep_ranked` ones.
        """
        best = await self.lines(game.line.table, "best", PLACES + 1)
        latest = await self.lines(game.line.table, "latest", RECENT + 1)
        wanted = {line.id for line in best[:PLACES] + latest[:RECENT]}
        for line in best[PLACES:] + latest[RECENT:]:
            keeps = line.id in wanted or line.keeps_replay or (keep_ranked and line.ranked)
            # One that is only in memory must not push out one that would outlast the visit.
            if self.lasts(game) and line.has_replay and not keeps:
                await self.amend(line, has_replay=False)
        places = [line.id for line in best[:PLACES]]
        return places.index(game.line.id) + 1 if game.line.id in places else None

    async def lines(self, table: str, order: Order, most: int) -> list[Line]:
        await self.move()
        found = {
            line.id: line for line in await self._rows(f"{order}:{table}:", most, lines.read_line)
        }
        for game in self._unmoved.values():
            if game.line.table == table and (game.line.ranked or order == "latest"):
                found[game.line.id] = game.line
        ordered = sorted(found.values(), key=lambda line: getattr(line, f"{order}_key"))
        return ordered[:most]

    async def every_line(self, table: str) -> AsyncIterator[tuple[float, Line]]:
        """Each after the share of them that has been given."""
        unmoved = [game.line for game in self._unmoved.values() if game.line.table == table]
        for line in unmoved:
            yield 0, line
        (after, end), done, seen = starting(f"latest:{table}:"), 0, {line.id for line in unmoved}
        count = await self._database.count((after, end))
        while rows := await self._database.scan((after, end), 10 * BATCH):
            after = only(rows[-1][0])[1]
            for line in self._readable(rows, lines.read_line):
                done += 1
                if line.id not in seen:
                    yield done / max(done, count), line

    async def tables(self) -> list[TableRules]:
        await self.move()
        stored = await self._rows("table:", MOST_TABLES, lines.read_table_rules)
        every = [*stored, *(game.of for game in self._unmoved.values())]
        return list({each.table: each for each in every}.values())

    async def replay(self, line: Line) -> str:
        """Empty if it is not there."""
        if not line.has_replay:
            return ""
        for game in self._unmoved.values():
            if _is(game, line):
                return game.replay
        return await self._database.get(line.replay_key) or ""

    async def amend(self, line: Line, **changes: Any) -> None:
        """Change it as it is stored now, unless it has gone. With no `has_replay`, that goes."""
        for game in [game for game in self._unmoved.values() if _is(game, line)]:
            line = game.line._replace(**changes)
            self.write(game._replace(line=line, replay=game.replay if line.has_replay else ""))
            return
        try:
            rows = await self._database.scan(only(line.latest_key), 1)
            for stored in self._readable(rows, lines.read_line):
                line = stored._replace(**changes)
                unwanted = [] if line.has_replay else [only(line.replay_key)]
                unwanted += [] if line.ranked else [only(line.best_key)]
                await self._change(_line_texts(line), unwanted)
        except StorageError as error:
            self._report(error)

    async def delete(self, line: Line) -> None:
        self._remove_unmoved(lambda game: _is(game, line))
        await self._change({}, [only(line.best_key), only(line.latest_key), only(line.replay_key)])
        if not await self._database.count(starting(f"latest:{line.table}:")):
            await self._change({}, [only(f"table:{line.table}")])

    async def delete_table(self, table: str) -> None:
        self._remove_unmoved(lambda game: game.line.table == table)
        spans = [starting(f"{kind}:{table}:") for kind in ("best", "latest", "replay")]
        await self._change({}, [*spans, only(f"table:{table}")])

    async def delete_all(self) -> None:
        """Empty the whole database, and then delete the games that have not reached it."""
        await self.move()
        await self._change({}, [starting("")])
        self._remove_unmoved(lambda game: True)
        self.unreadable.clear()

    async def put(self, games: Sequence[Finished]) -> bool:
        """Add games from a backup. Says whether all of them will outlast the visit."""
        try:
            # A line whose replay was let go must not replace one that still has it.
            new = [g for g in games if g.replay or not await self._database.get(g.line.latest_key)]
            await self._change({key: text for game in new for key, text in _texts(game).items()})
        except StorageError:
            for game in games:
                self.write(game)
            return all(self._store.lasts(game.key) for game in games)
        return True

    async def move(self) -> None:
        """It can be cut off at any point, and run in two tabs at once."""
        keys = [k for k in self._store.listing() if k.startswith((lines.KIND, lines.OLD_KIND))]
        self._unmoved = {key: self._unmoved[key] for key in keys if key in self._unmoved}
        works = True
        for start in range(0, len(keys), BATCH):
            fresh = [key for key in keys[start : start + BATCH] if key not in self._unmoved]
            if start and fresh:
                await self._rest()
            for key in fresh:
                if game := self._store.read(key, partial(lines.read_any_finished, key)):
                    self._unmoved[key] = game
            works = works and await self._move(keys[start : start + BATCH])

    async def _move(self, keys: Sequence[str]) -> bool:
        games = {key: self._unmoved[key] for key in keys if key in self._unmoved}
        texts = {key: text for game in games.values() for key, text in _texts(game).items()}
        saved: list[Span] = []
        for game in games.values():
            if game.save_id:  # in one transaction, so a crash leaves the game in exactly one list
                note, rows = saves.ending(game.save_id, game.line.date_ms)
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
            self._store.remove(key, lambda table: None)  # it was read a moment ago

    async def _rows(self, prefix: str, most: int, reader: Reader[Row]) -> list[Row]:
        return self._readable(await self._database.scan(starting(prefix), most), reader)

    def _readable(self, rows: Sequence[tuple[str, str]], reader: Reader[Row]) -> list[Row]:
        """Read the rows. Any that this release cannot read is noted, and left alone."""
        found = []
        for key, text in rows:
            try:
                found.append(read_item(text, reader))
            except ValueError:
                self.unreadable[key] = text
        return found


def _is(game: Finished, line: Line) -> bool:
    return (game.line.table, game.line.id) == (line.table, line.id)


def _line_texts(line: Line) -> dict[str, str]:
    keys = (line.latest_key, line.best_key) if line.ranked else (line.latest_key,)
    return dict.fromkeys(keys, write_item(line.as_item()))


def _texts(game: Finished) -> dict[str, str]:
    replay = {game.line.replay_key: game.replay} if game.replay else {}
    return (
        _line_texts(game.line) | replay | {f"table:{game.of.table}": write_item(game.of._asdict())}
    )
