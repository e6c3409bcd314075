"""The best result and the medal on each mode's card, as they come from the history."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from . import attempts, medals
from .choices import Choices
from .library import Library
from .modes import Setup
from .stored.history import MOST_GAMES
from .stored.lines import Line


class Best(NamedTuple):
    result: str = ""
    medal: str = ""
    standing: str = ""  # in words, with the next medal's mark


class Bests:
    """Each `read` starts afresh, and ends by calling `changed` unless a later one has begun.

    `find_par` is called for a Daily whose medal cannot be told until its par is known.
    """

    def __init__(
        self,
        choices: Choices,
        library: Library,
        changed: Callable[[], None],
        find_par: Callable[[Setup], None],
    ) -> None:
        self._choices, self._library = choices, library
        self._changed, self._find_par = changed, find_par
        self.by_mode: dict[str, Best] = {}
        self.has_failed = False
        self._turn = 0

    def read(self) -> None:
        async def read() -> None:
            await self._library.rest()  # until the title is up
            played, found = {table.mode for table in await self._library.history.tables()}, {}
            for mode, described in self._choices.site.modes.items():
                if mode in played and described.ranked and turn == self._turn:
                    found[mode] = await self._best(self._choices.setup(mode))
            show(found, has_failed=False)

        def show(found: dict[str, Best], has_failed: bool) -> None:
            if turn == self._turn:
                self.by_mode, self.has_failed = found, has_failed
                self._changed()

        self._turn = turn = self._turn + 1
        self._library.run(read(), failed=lambda: show({}, has_failed=True))

    def stop(self) -> None:
        self._turn += 1

    async def _best(self, setup: Setup) -> Best:
        """Return a mode's best, which for a Daily is that day's first attempt."""
        history = self._library.history
        if setup.is_daily:
            firsts = attempts.counted(await history.lines(setup.table, "latest", MOST_GAMES))
            line = next((each for each in firsts.values() if each.seed == setup.seed), None)
            if line and line.par is None:
                self._find_par(setup)
        else:
            line = next(iter(await history.lines(setup.table, "best", 1)), None)
        return self._describe(line, setup) if line else Best()

    def _describe(self, line: Line, setup: Setup) -> Best:
        texts, marks = self._choices.site.texts, medals.marks_of_par(line.par) or setup.medals
        medal, won = medals.medal(line, marks), medals.count(line, marks)
        words = [texts(f"medal.{medal}")] if medal else []
        if won < len(marks):
            mark = texts.clock(marks[won]) if line.race else texts.number(marks[won])
            words.append(texts(f"medal.{medals.MEDALS[won]}_at", mark=mark))
        return Best(texts.result(line.race, line.time_ms, line.score), medal, " · ".join(words))
