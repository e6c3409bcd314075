"""How one table's games have gone over time: their results, their speed and their finesse."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from tetris import Replay, ReplayError, Review

from ..shell.replay_links import replays_in
from ..shell.tasks import Tasks
from ..shell.texts import Texts
from ..storage.history import History
from ..storage.records import GameRecord

CHARTED_GAMES = 200  # the latest
RECENT = 10  # games in an average
LEAST_PIECES = 10  # for a game to say anything of speed or finesse


class Trend(NamedTuple):
    """One measure of a table's games, such as their score, over time."""

    name: str
    values: Sequence[float]  # the oldest first
    dates_ms: Sequence[int]
    best: float
    write: Callable[[float], str]

    @property
    def averages(self) -> list[float]:
        """The running average at each game: of that game and those just before it."""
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


def trends_of(
    latest: Sequence[GameRecord], best: GameRecord | None, is_match: bool, texts: Texts
) -> list[Trend]:
    """Return the charts of some games, the latest first. The table's `best` may be older."""
    ranked = [record for record in reversed(latest) if record.ranked]
    played = [record for record in reversed(latest) if _was_played_out(record, is_match)]
    by_keys = [record for record in played if record.faults is not None and not record.by_touch]
    trends = []

    def add(
        key: str,
        records: Sequence[GameRecord],
        values: Sequence[float],
        top: float,
        write: Callable[[float], str],
    ) -> None:
        trends.append(Trend(texts(key), values, [each.date_ms for each in records], top, write))

    if best and ranked and best.race:
        times = [record.time_ms for record in ranked]
        add("board.time", ranked, times, best.time_ms, lambda ms: texts.clock(round(ms), 3))
    elif best and ranked:
        add("board.score", ranked, [record.score for record in ranked], best.score, texts.number)
    if speeds := [1000 * record.pieces / record.time_ms for record in played]:
        add("result.pace", played, speeds, max(speeds), lambda speed: texts.number(speed, 2))
    if faults := [100 * (record.faults or 0) / record.pieces for record in by_keys]:
        add("progress.finesse", by_keys, faults, min(faults), lambda rate: texts.number(rate, 1))
    return trends


def _was_played_out(record: GameRecord, is_match: bool) -> bool:
    """Say whether a game tells of the player's speed and finesse.

    Dropping pieces until the stack tops out is how people give up, and it is fast and faultless.
    So a race must have reached its goal, and any other game must have cleared a line.
    """
    reached = record.ranked if record.race and not is_match else record.lines
    return bool(reached and record.time_ms) and record.pieces >= LEAST_PIECES


async def count_faults(history: History, records: Sequence[GameRecord], tasks: Tasks) -> None:
    """Count and store the faults of games that were left before their card had counted them."""
    for record in records:
        if record.faults is None and record.has_replay and not record.by_touch:
            with suppress(ReplayError):
                review = Review(Replay.decode(replays_in(await history.replay(record))[0]))
                await tasks.through(review.steps())
                pieces = review.game.pieces  # which the first release did not note
                await history.amend(record, faults=review.faults, pieces=pieces)
