"""What there is to learn from a game, worked out by playing its replay."""

from __future__ import annotations

from collections.abc import Iterator
from operator import index
from typing import SupportsIndex

from .. import events
from ..game import Replay
from ..game.tape import Action
from ..geometry.pieces import Spin
from ..rules.handling import DIRECTIONS, TURNS
from ..rules.scoring import Clear
from ..search.finesse import Finesse
from .playback import Playback

STEP_MS = 250  # of the game's time, at most, in one of `steps`


class Review:
    """Empty until `steps` has been run through. `Review.of(replay)` does that at once."""

    def __init__(self, replay: Replay) -> None:
        self.playback = Playback(replay)
        self.presses = 0
        self.faults = 0  # presses beyond the fewest
        self.clears: list[Clear] = []  # of each piece that cleared a line or spun
        self.lock_times_ms: list[int] = []
        self._judged: list[tuple[bool, int]] = []  # for each lock: if it is in `clears`; its faults
        self._finesse = Finesse(replay.rules)
        game = self.playback.game
        self._spawned, self._board, self._moves = game.piece, game.board, 0

    @classmethod
    def of(cls, replay: Replay) -> Review:
        review = cls(replay)
        for _ in review.steps():
            pass
        return review

    def steps(self) -> Iterator[int]:
        """Work a little at a time, yielding the game's time, so that a page need not freeze."""
        playback = self.playback
        while not playback.finished:
            entry = playback.upcoming
            if entry and entry.time_ms <= playback.time_ms:
                if entry.action is Action.PRESS:
                    self.presses += 1
                    self._moves += entry.button in DIRECTIONS or entry.button in TURNS
                self._note(playback.play_input())
            else:
                next_ms = entry.time_ms if entry else playback.replay.duration_ms
                self._note(playback.wait_until(min(next_ms, playback.time_ms + STEP_MS)))
            yield playback.time_ms

    @property
    def pieces_per_second(self) -> float:
        return 1000 * len(self.lock_times_ms) / max(1, self.playback.time_ms)

    @property
    def keys_per_piece(self) -> float:
        return self.presses / max(1, len(self.lock_times_ms))

    def pace(self, parts: SupportsIndex) -> list[float]:
        """Pieces a second in each of so many equal parts of the game."""
        parts = index(parts)
        duration_ms, counts = max(1, self.playback.time_ms), [0] * parts
        for time_ms in self.lock_times_ms:
            counts[min(parts - 1, time_ms * parts // duration_ms)] += 1
        return [1000 * count * parts / duration_ms for count in counts]

    def _note(self, happened: list[events.Event]) -> None:
        for event in happened:
            if isinstance(event, events.Locked):
                self._judge(event)
            elif isinstance(event, events.Undone):
                self._take_back()
            elif isinstance(event, events.Spawned):
                self._spawned, self._board, self._moves = event.piece, event.board, 0

    def _judge(self, lock: events.Locked) -> None:
        faults, counts = 0, lock.clear != Clear()
        if self._spawned and self._moves and lock.clear.spin is Spin.NONE:
            fewest = self._finesse.fewest_presses(self._board, self._spawned, lock.piece)
            faults = 0 if fewest is None else max(0, self._moves - fewest)
        self.lock_times_ms.append(lock.time_ms)
        self.clears += [lock.clear] * counts
        self.faults += faults
        self._judged.append((counts, faults))

    def _take_back(self) -> None:
        """A piece that was undone counts in no figure, as it counts in none of the game's."""
        counts, faults = self._judged.pop()
        self.lock_times_ms.pop()
        self.faults -= faults
        if counts:
            self.clears.pop()
