"""The best games of each mode. Each is an item of its own, so no tab can overwrite another's."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from tetris.game.position import MAX_LINE_TIMES
from tetris.replay import MAX_CHARACTERS, MAX_DURATION_MS
from tetris.rules.table import Table

from .store import Store, fingerprint

KIND = "record:"
PLACES = 10
LAST_DATE_MS = 10**14


class Record(NamedTuple):
    race: bool  # ranked by time, and not by score
    score: int
    lines: int
    time_ms: int
    date_ms: int  # since 1970
    splits_ms: Sequence[int]  # in a race, when each line was cleared
    replay: str

    @property
    def standing(self) -> tuple[int, int]:
        """Lower is better. Of two equal games the older stays ahead."""
        return (self.time_ms if self.race else -self.score), self.date_ms


def read_record(table: Table) -> Record:
    has_splits = table.values.get("splits_ms") != []
    return Record(
        race=table.flag("race"),
        score=table.whole("score", 0, 2**63),
        lines=table.whole("lines", 0, 2**63),
        time_ms=table.whole("time_ms", 0, 2**63),
        date_ms=table.whole("date_ms", 0, LAST_DATE_MS),
        splits_ms=table.wholes("splits_ms", 0, MAX_DURATION_MS, MAX_LINE_TIMES)
        if has_splits
        else (),
        replay=table.text("replay", MAX_CHARACTERS),
    )


class Records:
    def __init__(self, store: Store) -> None:
        self._store = store

    def top(self, table: str) -> list[Record]:
        return [record for _, record in self._ranked(table)[:PLACES]]

    def add(self, table: str, record: Record) -> int | None:
        """Its place, from 1, if it made the top ten."""
        ahead = sum(other.standing <= record.standing for other in self.top(table))
        if ahead >= PLACES:
            return None
        key = f"{KIND}{table}:{record.date_ms}-{fingerprint(record.replay)}"
        self._store.write(key, record._asdict(), read_record)
        # One that is only in memory must not push out one that would outlast the visit.
        lasting = [key for key, _ in self._ranked(table) if self._store.lasts(key)]
        for key in lasting[PLACES:]:
            self._store.remove(key, read_record)
        return ahead + 1

    def _ranked(self, table: str) -> list[tuple[str, Record]]:
        found = [
            (key, record)
            for key in self._store.listing(f"{KIND}{table}:")
            if (record := self._store.read(key, read_record))
        ]
        return sorted(found, key=lambda item: item[1].standing)
