"""Keeps one game's save up to date, and never writes over what another tab has played."""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence

from tetris import Game, Replay

from ..modes.kinds import ChallengeGame, GameKind
from .player_data import PlayerData
from .saves import Save, Status

# Pausing and leaving always save; this is for a crash. Long games cost more, so save less often.
SAVE_EVERY_MS = 3000
SAVE_EVERY_SHARE = 0.02


class Autosave:
    """The part of a game that saves it. `on_saved` is called when its save comes or goes."""

    def __init__(
        self,
        data: PlayerData,
        kind: GameKind,
        save: Save | None,
        games: Sequence[Game],
        on_saved: Callable[[], None],
    ) -> None:
        self._data, self.kind, self.save, self._on_saved = data, kind, save, on_saved
        self._written: Sequence[Replay] = self._replays(games) if save else ()
        self._due_from_ms = games[0].time_ms

    @property
    def is_stale(self) -> bool:
        """Whether the game has been played on, finished or deleted elsewhere."""
        return bool(self.save and self.save.status is not Status.UNTOUCHED and not self._ours())

    def falls_due(self, time_ms: int) -> bool:
        """Say whether a running game should be saved now. It says so once."""
        if is_due := time_ms - self._due_from_ms > SAVE_EVERY_MS + SAVE_EVERY_SHARE * time_ms:
            self._due_from_ms = time_ms
        return is_due

    def keep(
        self, games: Sequence[Game], status: Status = Status.OPEN, *, by_touch: bool = False
    ) -> None:
        """Write the game as it stands. If it is stale, it becomes a save of its own."""
        replays, kind, own = self._replays(games), self.kind, games[0]
        self._due_from_ms = own.time_ms
        if replays == self._written:
            return
        ours, self._written = self._ours(), replays
        self.save = Save(
            id=ours.id if ours else f"{random.getrandbits(64):016x}",
            slot=kind.slot,
            kind=kind.saved_as,
            choice=kind.choice,
            mode=kind.mode,
            rules=own.rules.recipe,
            seed=own.seed,
            seed_chosen=kind.seed_chosen,
            time_ms=own.time_ms,
            date_ms=self._data.date_ms(),
            revision=ours.revision + 1 if ours else 1,
            replays=tuple(replay.encode() for replay in replays),
            by_touch=by_touch,
            status=status,
            **kind.saved_fields(),
        )
        self._data.saves.write(self.save)
        self._on_saved()

    def set_aside(self, status: Status) -> None:
        """Leave a restarted game in the list, in place of any earlier one that was `DROPPED`."""
        if not (save := self.let_go()):
            return
        for earlier in self._data.saves.all():
            if earlier.status is Status.DROPPED and earlier.id != save.id:
                self._data.discard(earlier)
        replays = tuple(replay.encode() for replay in self._written)
        marked = save._replace(status=status, revision=save.revision + 1, replays=replays)
        self._data.saves.write(marked)

    def discard(self) -> None:
        """Delete a save that holds nothing which the next game will not have."""
        if save := self.let_go():
            self._data.discard(save)

    def let_go(self) -> Save | None:
        """Stop keeping the save, and return it unless it is stale."""
        ours, self.save = self._ours(), None
        self._on_saved()
        return ours

    def _ours(self) -> Save | None:
        """Return the save as it is stored, unless that is no longer what this tab has."""
        stored = self.save and self._data.saves.latest(self.save)
        return stored if stored and self.save and stored.revision == self.save.revision else None

    def _replays(self, games: Sequence[Game]) -> list[Replay]:
        """Return what to keep. A recorded rival is kept whole, however far it has got."""
        if isinstance(self.kind, ChallengeGame):
            return [games[0].replay(), self.kind.rival]
        return [game.replay() for game in games]
