"""Keeps one game's save up to date, and never writes over what another tab has played."""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence

from tetris import Game, Replay

from .library import Library
from .modes import Setup
from .stored.saves import Save, Status


class Autosave:
    def __init__(
        self, library: Library, setup: Setup, save: Save | None, games: Sequence[Game]
    ) -> None:
        self._library, self.setup, self.save = library, setup, save
        self.on_saved: Callable[[], None] = lambda: None  # or forgotten
        self._written: Sequence[Replay] = self._replays(games) if save else ()

    @property
    def is_stale(self) -> bool:
        """Whether the game has been played on, finished or deleted elsewhere."""
        return bool(self.save and self.save.status is not Status.UNTOUCHED and not self._ours())

    def keep(
        self, games: Sequence[Game], status: Status = Status.OPEN, *, by_touch: bool = False
    ) -> None:
        """Write the game as it stands. If it is stale, it becomes a save of its own."""
        replays, setup, own = self._replays(games), self.setup, games[0]
        if replays == self._written:
            return
        ours, self._written = self._ours(), replays
        self.save = Save(
            id=ours.id if ours else f"{random.getrandbits(64):016x}",
            slot=setup.slot,
            mode=setup.mode,
            rules=own.rules.recipe,
            seed=own.seed,
            seed_chosen=setup.seed_chosen,
            time_ms=own.time_ms,
            date_ms=self._library.date_ms(),
            revision=ours.revision + 1 if ours else 1,
            replays=tuple(replay.encode() for replay in replays),
            is_retry=setup.is_daily and not setup.ranked,
            against=setup.against,
            races_own=setup.races_own,
            first_to=setup.first_to,
            wins=setup.wins,
            by_touch=by_touch,
            status=status,
        )
        self._library.saves.write(self.save)
        self.on_saved()

    def set_aside(self, status: Status) -> None:
        """Leave a restarted game in the list, in place of any earlier one that was `DROPPED`."""
        save = self.let_go()
        if not save:
            return
        for earlier in self._library.saves.all():
            if earlier.status is Status.DROPPED and earlier.id != save.id:
                self._library.discard(earlier)
        replays = tuple(replay.encode() for replay in self._written)
        marked = save._replace(status=status, revision=save.revision + 1, replays=replays)
        self._library.saves.write(marked)

    def discard(self) -> None:
        """Delete a save that holds nothing which the next game will not have."""
        if save := self.let_go():
            self._library.discard(save)

    def let_go(self) -> Save | None:
        """Stop keeping it, and return it unless it is stale."""
        ours, self.save = self._ours(), None
        self.on_saved()
        return ours

    def _ours(self) -> Save | None:
        """Return it as it is stored, unless that is no longer what this tab has."""
        stored = self.save and self._library.saves.latest(self.save)
        return stored if stored and self.save and stored.revision == self.save.revision else None

    def _replays(self, games: Sequence[Game]) -> list[Replay]:
        """Return what to keep. A recorded rival is kept whole, however far it has got."""
        rival = self.setup.rival
        return [games[0].replay(), rival] if rival else [game.replay() for game in games]
