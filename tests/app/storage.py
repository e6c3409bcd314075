"""A browser's storage, and a tab that uses it."""

from pathlib import Path

from tetris_web.app.stored.records import Record, Records
from tetris_web.app.stored.saves import Saves
from tetris_web.app.stored.settings import Preferences
from tetris_web.app.stored.store import StorageError, Store

from ..engine.scenario import play, start

DATA = Path(__file__).parent / "data"


class Storage(dict):
    room = float("inf")  # in characters
    forbidden = False

    def get(self, key):
        self._check()
        return super().get(key)

    def set(self, key, text):
        self._check()
        if sum(map(len, {**self, key: text}.values())) > self.room:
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


class Tab:
    def __init__(self, storage):
        self.said = []
        self.store = Store(storage, self.said.append)
        self.saves, self.records = Saves(self.store), Records(self.store)
        self.preferences = Preferences(self.store)

    def scores(self, table="marathon"):
        return [record.score for record in self.records.top(table)]


def game(pieces=2):
    played = start(seed=7)
    play(played, "left 300ms hard_drop " * pieces)
    return played


REPLAY = game().replay().encode()


def record(score, *, date_ms=None, race=False, time_ms=600):
    return Record(race, score, 0, time_ms, score if date_ms is None else date_ms, (), REPLAY)
