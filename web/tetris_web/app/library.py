"""The player's games: the unfinished ones, and the history of the finished ones."""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from tetris import Game, Replay
from tetris.replay import MAX_CHARACTERS

from .modes import Setup
from .replay_links import RIVAL_MARK
from .scheduler import Scheduler
from .site_data import Site
from .stored.database import Database, starting
from .stored.history import History
from .stored.lines import Finished, Line, TableRules, game_id
from .stored.saves import Save, Saves
from .stored.skills import Skills
from .stored.store import StorageError, Store


class Standing(NamedTuple):
    line: Line
    place: int | None  # if in the top ten
    kept: bool  # whether it will outlast the visit
    old_best: Line | None


class Library:
    """`on_valuable` is called once there is something to lose."""

    def __init__(
        self,
        store: Store,
        database: Database,
        site: Site,
        scheduler: Scheduler,
        date_ms: Callable[[], int],
    ) -> None:
        self.store, self._database = store, database
        self.date_ms = date_ms
        self.on_valuable: Callable[[], None] = lambda: None
        self.saves = Saves(store, database, practice_is_a_mode="practice" in site.modes)
        self.history = History(store, database, scheduler.rest, self._refused)
        self.skills = Skills(store)
        self.run, self.rest = scheduler.run, scheduler.rest

    def saved(self, setup: Setup) -> Save | None:
        """The latest game of these rules: of this seed if there is one, and chosen as this is."""
        saves = self.saves.all(setup.slot)
        saves.sort(key=lambda s: (not setup.continues(s), s.seed_chosen != setup.seed_chosen))
        return saves[0] if saves else self.saved(setup.alone) if setup.alone else None

    def tidy(self) -> None:
        """In the background, move what is large from localStorage to the database."""

        async def move() -> None:
            await self.history.move()  # first, as it makes room
            try:
                await self.saves.move()
            except StorageError:
                self._refused()

        self.run(move())

    async def best_splits_ms(self, setup: Setup) -> Sequence[int]:
        """When the best game of a race for lines cleared each of them."""
        wanted = setup.ranked and setup.rules.goal.lines and not (setup.opponent or setup.rival)
        best = await self.history.lines(setup.table, "best", 1) if wanted else []
        return best[0].splits_ms if best else ()

    async def finish(
        self, setup: Setup, game: Game, replays: Sequence[Replay], *, won: bool, by_touch: bool
    ) -> Standing:
        """Add it to the history.

        A race or a match is a record if it is won, by its time. Any other game is by its score.
        """
        race, date_ms = setup.is_race, self.date_ms()
        replay = RIVAL_MARK.join(each.encode() for each in replays)
        if len(replay) > MAX_CHARACTERS:
            replay = replay.partition(RIVAL_MARK)[0]
        line = Line(
            id=game_id(date_ms, replay),
            table=setup.table,
            date_ms=date_ms,
            seed=game.seed,
            seed_chosen=setup.seed_chosen,
            start_level=game.rules.start_level,
            ranked=setup.ranked and bool(won if race else game.score),
            race=race,
            score=game.score,
            lines=game.lines,
            pieces=game.pieces,
            time_ms=game.time_ms,
            splits_ms=game.line_times_ms,
            against=setup.against,
            by_touch=by_touch,
        )
        self.on_valuable()
        rules = TableRules(setup.table, setup.mode, game.rules.recipe)
        place, kept = await self.history.add(Finished(line, rules, replay))
        best = await self.history.lines(setup.table, "best", 2)
        return Standing(line, place, kept, next((b for b in best if b.id != line.id), None))

    async def delete_everything(self) -> None:
        """Every game, finished or not, and what was learnt. Settings and the lab's drafts stay."""
        self.skills.forget()
        for save in self.saves.all():
            await self.saves.remove(save)
        for table in await self.history.tables():
            await self.history.delete_table(table.table)
        with suppress(StorageError):  # any replay that a closed tab left without its save
            await self._database.change({}, [starting("saved:")])

    def _refused(self) -> None:
        self.store.say("no_database")


class Autosave:
    """Keeps one game's save up to date, and never writes over what another tab has played."""

    def __init__(
        self, library: Library, setup: Setup, save: Save | None, games: Sequence[Game]
    ) -> None:
        self._library, self.setup, self.save = library, setup, save
        self.on_saved: Callable[[], None] = lambda: None  # or forgotten
        self._written: Sequence[Replay] = self._replays(games) if save else ()

    def newer(self) -> Save | None:
        """The same game, if another tab has played it on."""
        stored = self.save and self._library.saves.latest(self.save)
        return stored if stored and not self._is_ours(stored) else None

    def keep(self, games: Sequence[Game]) -> None:
        replays, setup, own = self._replays(games), self.setup, games[0]
        if replays == self._written:
            return
        stored = self.save and self._library.saves.latest(self.save)
        ours = stored if stored and self._is_ours(stored) else None
        self._written = replays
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
            first_to=setup.first_to,
            wins=setup.wins,
        )
        self._library.saves.write(self.save)
        self.on_saved()

    def forget(self) -> None:
        """The game has ended, or the player has restarted it."""
        if self.save and not self.newer():
            self._library.run(self._library.saves.remove(self.save))
        self.save = None
        self.on_saved()

    def _replays(self, games: Sequence[Game]) -> list[Replay]:
        """A recorded rival is kept whole, and not just as far as it has got."""
        rival = self.setup.rival
        return [games[0].replay(), rival] if rival else [game.replay() for game in games]

    def _is_ours(self, stored: Save) -> bool:
        return bool(self.save and self.save.revision == stored.revision)
