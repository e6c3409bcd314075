"""The best result and the medal on each mode's card, as they come from the history."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from . import medals
from .choices import Choices
from .library import Library
from .modes import Setup
from .stored.history import RECENT
from .stored.lines import Line


class Best(NamedTuple):
    result: str = ""
    medal: str = ""
    standing: str = ""  # in words, with the next medal's mark


class Bests:
    def __init__(self, choices: Choices, library: Library, changed: Callable[[], None]) -> None:
        self._choices, self._library, self._changed = choices, library, changed
        self._tables: dict[str, str] = {}  # by mode
        self._found: dict[str, Best] = {}  # by table, as far as they have been read

    def of(self, table: str) -> Best:
        return self._found.get(table, Best())

    @property
    def by_mode(self) -> dict[str, Best]:
        return {mode: self.of(table) for mode, table in self._tables.items()}

    def follow(self, setup: Setup) -> None:
        """A choice may have moved its mode to another table."""
        if self._tables.get(setup.mode, setup.table) != setup.table:
            self._tables[setup.mode] = setup.table
            self._library.run(self._read(setup))

    async def read_all(self, wanted: Callable[[], bool]) -> None:
        await self._library.rest()  # until the title is up
        played = {table.mode for table in await self._library.history.tables()}
        for mode, described in self._choices.site.modes.items():
            if mode in played and described.ranked and wanted():
                setup = self._choices.setup(mode)
                self._tables[mode] = setup.table
                await self._read(setup)

    async def _read(self, setup: Setup) -> None:
        """A Daily's is that day's first attempt."""
        history = self._library.history
        if setup.is_daily:
            latest = await history.lines(setup.table, "latest", 5 * RECENT)
            lines = [line for line in latest if line.ranked and line.seed == setup.seed][-1:]
        else:
            lines = await history.lines(setup.table, "best", 1)
        for line in lines:
            self._found[setup.table] = self._describe(line, setup)
            self._changed()

    def _describe(self, line: Line, setup: Setup) -> Best:
        texts, marks = self._choices.site.texts, medals.marks_of_par(line.par) or setup.medals
        medal, won = medals.medal(line, marks), medals.count(line, marks)
        words = [texts(f"medal.{medal}")] if medal else []
        if won < len(marks):
            mark = texts.clock(marks[won]) if line.race else texts.number(marks[won])
            words.append(texts(f"medal.{medals.MEDALS[won]}_at", mark=mark))
        return Best(texts.result(line.race, line.time_ms, line.score), medal, " · ".join(words))
