"""What the Records dialog lists for a mode."""

from __future__ import annotations

from typing import NamedTuple

from .modes import Setup
from .stored.records import Record, Records
from .texts import Texts


class RecordTable(NamedTuple):
    caption: str
    records: list[Record]  # the best first; never empty

    def headings(self, texts: Texts) -> list[str]:
        result = "board.time" if self.records[0].race else "board.score"
        keys = ("records.place", result, "board.lines", "records.date", "records.replay")
        return [texts(key) for key in keys]


def tables_of(setup: Setup, records: Records, texts: Texts) -> list[RecordTable]:
    found = [("", setup), *([(texts("records.alone"), setup.alone)] if setup.alone else [])]
    tops = [(caption, records.top(each.table)) for caption, each in found if each.table]
    return [RecordTable(caption, top) for caption, top in tops if top]


def result_of(record: Record, texts: Texts) -> str:
    return texts.clock(record.time_ms, 3) if record.race else texts.number(record.score)
