"""A game's stats, such as pace and finesse, worked out by playing its replay."""

from __future__ import annotations

from collections.abc import Iterator
from operator import index
from typing import SupportsIndex

from ..game import Replay
from ..rules.scoring import Clear
from .judge import Judge


class Review:
    """The stats of one replay. They are empty until `steps` has been run through.

    `Review.of(replay)` does that at once.
    """

    def __init__(self, replay: Replay) -> None:
        self._replay = replay
        self.game = replay.start()
        self.presses = 0
        self._judge = Judge(self.game)

    @classmethod
    def of(cls, replay: Replay) -> Review:
        review = cls(replay)
        for _ in review.steps():
            pass
        return review

    def steps(self) -> Iterator[int]:
        """Work a little at a time, yielding the game's time, so that a page need not freeze."""
        for step in self._replay.steps(self.game):
            if (button := step.pressed) is not None:
                self.presses += 1
                self._judge.pressed(button)
            self._judge.note(step.events)
            yield step.time_ms

    @property
    def faults(self) -> int:
        """The number of presses beyond the fewest, in the whole game."""
        return self._judge.faults

    @property
    def clears(self) -> list[Clear]:
        """The clear of each piece that cleared a line or spun."""
        return [verdict.clear for verdict in self._judge.verdicts if verdict.clear != Clear()]

    @property
    def lock_times_ms(self) -> list[int]:
        return [verdict.time_ms for verdict in self._judge.verdicts]

    @property
    def pieces_per_second(self) -> float:
        return 1000 * len(self.lock_times_ms) / max(1, self.game.time_ms)

    @property
    def keys_per_piece(self) -> float:
        return self.presses / max(1, len(self.lock_times_ms))

    def pace(self, parts: SupportsIndex) -> list[float]:
        """Return the pieces a second in each of so many equal parts of the game."""
        parts = index(parts)
        duration_ms, counts = max(1, self.game.time_ms), [0] * parts
        for time_ms in self.lock_times_ms:
            counts[min(parts - 1, time_ms * parts // duration_ms)] += 1
        return [1000 * count * parts / duration_ms for count in counts]
