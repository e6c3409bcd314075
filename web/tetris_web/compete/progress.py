"""How one table's games have gone over time: their results, their speed and their finesse."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from tetris import Replay, ReplayError, Review

from ..app.library import Library
from ..app.replay_links import replays_in
from ..app.stored.lines import Line
from ..app.texts import Texts

MOST_GAMES = 200  # the latest
RECENT = 10  # games in an average
LEAST_PIECES = 10  # for a game to say anything of speed or finesse
STEPS_A_SLICE = 200


class Trend(NamedTuple):
    name: str
    values: Sequence[float]  # the oldest first
    dates_ms: Sequence[int]
    best: float
    write: Callable[[float], str]

    @property
    def averages(self) -> list[float]:
        """At each game, of that and those just before it."""
        ends = range(1, len(self.values) + 1)
        return [sum(part := self.values[max(0, end - RECENT) : end]) / len(part) for end in ends]

    @property
    def axis(self) -> tuple[float, float]:
        low, high = min(*self.values, self.best), max(*self.values, self.best)
        return (low, high) if high > low else (0, 2 * high or 1)

    def summary(self, texts: Texts) -> str:
        best, average = self.write(self.best), self.write(self.averages[-1])
        count = min(RECENT, len(self.values))
        return texts("progress.summary", best=best, average=average, count=count)


def trends(latest: Sequence[Line], best: Line | None, texts: Texts) -> list[Trend]:
    """`latest` has the latest first. `best` is the best of all, which may be older than those."""
    found = []

    def add(
        name: str,
        lines: Sequence[Line],
        value: Callable[[Line], float],
        better: Callable[[list[float]], float],
        write: Callable[[float], str],
        others: Sequence[Line] = (),
    ) -> None:
        if values := [value(line) for line in lines]:
            dates_ms, top = [line.date_ms for line in lines], better([*values, *map(value, others)])
            found.append(Trend(texts(name), values, dates_ms, top, write))

    ranked = [line for line in reversed(latest) if line.ranked]
    if best and best.race:
        add(
            "board.time",
            ranked,
            lambda g: g.time_ms,
            min,
            lambda ms: texts.clock(round(ms), 3),
            [best],
        )
    elif best:
        add("board.score", ranked, lambda g: g.score, max, texts.number, [best])
    played = [line for line in reversed(latest) if _was_played_out(line)]
    add(
        "result.pace",
        played,
        lambda g: 1000 * g.pieces / g.time_ms,
        max,
        lambda n: texts.number(n, 2),
    )
    by_keys = [line for line in played if line.faults is not None and not line.by_touch]
    add(
        "progress.finesse",
        by_keys,
        lambda g: 100 * (g.faults or 0) / g.pieces,
        min,
        lambda n: texts.number(n, 1),
    )
    return found


def _was_played_out(line: Line) -> bool:
    """Say whether a game tells of the player's speed and finesse.

    Dropping pieces until the stack tops out is how people give up, and it is fast and faultless.
    So a race must have reached its goal, and any other game must have cleared a line.
    """
    is_match = "/" in line.table
    reached = line.ranked if line.race and not is_match else line.lines
    return bool(reached and line.time_ms) and line.pieces >= LEAST_PIECES


async def count_faults(library: Library, lines: Sequence[Line], wanted: Callable[[], bool]) -> None:
    """Count and store the faults of games that were left before their card had counted them."""
    for line in lines:
        if line.faults is None and line.has_replay and not line.by_touch and wanted():
            with suppress(ReplayError):
                review = Review(Replay.decode(replays_in(await library.history.replay(line))[0]))
                for step, _ in enumerate(review.steps()):
                    if not step % STEPS_A_SLICE:
                        await library.rest()
                        if not wanted():
                            return
                pieces = review.game.pieces  # which the first release did not note
                await library.history.amend(line, faults=review.faults, pieces=pieces)
