"""A browser's storage, and a tab that uses it."""

from math import inf
from pathlib import Path

from tetris import Rules
from tetris_web.app.autosave import Autosave
from tetris_web.app.library import Library
from tetris_web.app.modes import Setup
from tetris_web.app.stored.backup import Backup
from tetris_web.app.stored.changes import Topic, topic_of
from tetris_web.app.stored.lines import Finished, Line, TableRules, game_id
from tetris_web.app.stored.settings import Preferences
from tetris_web.app.stored.store import StorageError, Store

from ..engine.scenario import play, start
from .scheduler import World, finish, later
from .site import SITE

DATA = Path(__file__).parent / "data"


class Database(dict):
    """With a `delay_ms`, each answer comes that much later, as a browser's does."""

    delay_ms = 0
    refusal = ""
    failures = 0  # how many of the next requests fail, as on a connection that was dropped
    rows_read = 0

    async def get(self, key):
        await self._wait()
        return super().get(key)

    async def scan(self, span, most):
        await self._wait()
        rows = [(key, self[key]) for key in self._within(span)[:most]]
        self.rows_read += len(rows)
        return rows

    async def count(self, span):
        await self._wait()
        return len(self._within(span))

    async def change(self, put, delete=()):
        await self._wait()
        if put and self.refusal:
            raise StorageError(self.refusal)
        for key in [key for span in delete for key in self._within(span)]:
            del self[key]
        self.update(put)

    def _within(self, span):
        return sorted(key for key in self if span[0] <= key < span[1])

    async def _wait(self):
        if self.delay_ms:
            await later(self.delay_ms)
        if self.refusal in ("forbidden", "unavailable"):
            raise StorageError(self.refusal)
        if self.failures:
            self.failures -= 1
            raise StorageError("unavailable")


class Storage(dict):
    """localStorage, with the browser's `database` beside it."""

    room = inf  # in characters
    forbidden = False

    def __init__(self, *items):
        super().__init__(*items)
        self.database = Database()
        self.tabs = []  # the libraries that hear of each other's changes

    def join(self, library):
        def tell(topic):
            for other in self.tabs:
                if other is not library:
                    other.changes.note(topic)

        self.tabs.append(library)
        library.store.listeners.append(lambda key: tell(topic_of(key)))
        library.tell_other_tabs = lambda: tell(Topic.HISTORY)

    def get(self, key):
        self._check()
        return super().get(key)

    def set(self, key, text):
        self._check()
        if self.room < inf and sum(map(len, {**self, key: text}.values())) > self.room:
            raise StorageError("full")
        self[key] = text

    def remove(self, key):
        self._check()
        self.pop(key, None)

    def all_keys(self):
        self._check()
        return list(self)

    def leave_room(self, characters):
        self.room = sum(map(len, self.values())) + characters

    def _check(self):
        if self.forbidden:
            raise StorageError("forbidden")


class Tab(World):
    """What is stored, with no page above it. Each call runs to its end."""

    def __init__(self, storage):
        super().__init__()
        self.said = []
        self.store = Store(storage, self.said.append)
        self.library = Library(self.store, storage.database, SITE, self.scheduler(), lambda: 1)
        self.saves, self.history = self.library.saves, self.library.history
        self.backup = Backup(self.store, self.saves, self.history)
        self.preferences = Preferences(self.store)

    def keep(self, game, slot="marathon"):
        autosave = Autosave(
            self.library, Setup(slot, "", game.rules, 0, slot, slot, True), None, ()
        )
        autosave.keep([game])
        return autosave

    def saved(self, slot=None):
        """The text of each unfinished game."""
        return sorted(finish(self.saves.replays(save))[0] for save in self.saves.all(slot))

    def add(self, record):
        """Its place, and whether it will outlast the visit."""
        self.history.write(record)
        return finish(self.history.rank(record)), self.history.lasts(record)

    def lines(self, table="marathon", order="best"):
        return finish(self.history.lines(table, order, 100_000))

    def scores(self, table="marathon"):
        return [line.score for line in self.lines(table)]

    def export(self):
        self.is_whole = finish(self.backup.export((parts := []).append, self._progress))
        return "".join(parts)

    def restore(self, text):
        self.shares = []
        return finish(self.backup.restore(text, self._progress))

    async def _progress(self, share):
        self.shares = [*getattr(self, "shares", [])[-999:], share]


def game(pieces=2):
    played = start(seed=7)
    play(played, "left 300ms hard_drop " * pieces)
    return played


REPLAY = game().replay().encode()


def record(score, table="marathon", *, date_ms=None, race=False, time_ms=600):
    date_ms = score if date_ms is None else date_ms
    id = game_id(date_ms, REPLAY)
    line = Line(id, table, date_ms, 7, False, 1, True, race, score, 0, 2, time_ms, ())
    return Finished(line, TableRules(table, table, Rules.preset("marathon").recipe), REPLAY)
