"""The player's games: the unfinished ones, and the history of the finished ones."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from tetris import Game, Replay, ReplayError
from tetris.replay import MAX_CHARACTERS
from tetris.replay.playback import SLICE_STEPS, Playback

from . import attempts
from .days import DAY_MS, day_at
from .modes import Setup, set_up_saved
from .replay_links import RIVAL_MARK
from .scheduler import Scheduler
from .site_data import Site
from .stored.changes import Changes, Topic, topic_of
from .stored.database import Database, Retrying
from .stored.history import History
from .stored.lines import Finished, Line, TableRules, game_id
from .stored.saves import Save, Saves, Status
from .stored.skills import Skills
from .stored.store import UNAVAILABLE, StorageError, Store

CLOCK_LOOK_MS = 10_000  # at most, since timers stand still while a device sleeps


class Standing(NamedTuple):
    line: Line
    kept: bool  # whether it will outlast the visit
    is_known: bool = False  # whether the history could be read, for the other two
    place: int | None = None  # if in the top ten
    old_best: Line | None = None


class Library:
    """The one owner of the player's games. Screens read it, and follow its `changes`.

    `on_valuable` is called once there is something to lose.
    """

    def __init__(
        self,
        store: Store,
        database: Database,
        site: Site,
        scheduler: Scheduler,
        date_ms: Callable[[], int],
    ) -> None:
        self.store, self._site, self._scheduler = store, site, scheduler
        self.date_ms, self.rest = date_ms, scheduler.rest
        self.on_valuable: Callable[[], None] = lambda: None
        self.tell_other_tabs: Callable[[], None] = lambda: None  # that the history has changed
        self.changes = Changes(scheduler)
        store.listeners.append(lambda key: self.changes.note(topic_of(key)))
        database = Retrying(database)
        self.saves = Saves(store, database, practice_is_a_mode="practice" in site.modes)
        self.history = History(store, database, self.rest, self._report, self._history_changed)
        self.skills = Skills(store)
        self._has_recovered = False

    def run(self, work: Awaitable[object], failed: Callable[[], None] | None = None) -> None:
        """Run it in the background. If the database fails it, call `failed`, or else say so."""

        async def guarded() -> None:
            try:
                await work
            except StorageError as error:
                failed() if failed else self._report(error)

        self._scheduler.run(guarded())

    def watch_the_date(self) -> None:
        """Have every screen read afresh when a new UTC day begins."""

        day = day_at(self.date_ms())

        def look() -> None:
            nonlocal day
            before, day = day, day_at(self.date_ms())
            if day != before:
                self.changes.note(*Topic)
            timer.start(min(CLOCK_LOOK_MS, DAY_MS - self.date_ms() % DAY_MS))

        timer = self._scheduler.timer(look)
        look()

    # Unfinished games

    def saved(self, setup: Setup) -> Save | None:
        """Return the game of these rules to resume: the latest, of this seed if there is one."""

        def unlikeness(save: Save) -> tuple[bool, bool, bool]:
            is_first = setup.is_daily and attempts.is_open(save, self._site)
            return not setup.continues(save), not is_first, save.seed_chosen != setup.seed_chosen

        saves = [save for save in self.saves.all(setup.slot) if save.status is Status.OPEN]
        return min(saves, key=unlikeness, default=None) or (setup.alone and self.saved(setup.alone))

    def open_attempt(self, setup: Setup) -> Save | None:
        """Return this Daily's first attempt, if it has begun and not ended."""
        save = self.saved(setup) if setup.is_daily else None
        return (
            save if save and setup.continues(save) and attempts.is_open(save, self._site) else None
        )

    async def recover(self) -> None:
        """Mend what a crash left behind, once a visit. May raise StorageError."""
        await self.history.move()
        if not self._has_recovered:
            await self.saves.recover(self.date_ms(), self.history.unmoved_save_ids)
            self._has_recovered = True

    def tidy(self) -> None:
        """In the background, copy what localStorage has to the database."""

        async def move() -> None:
            await self.recover()  # first, as finished games make room when they move
            await self.saves.move()

        self.run(move())

    def discard(self, save: Save) -> None:
        """Take a save out of the list at once, and delete it in the background."""
        self.saves.unlist(save)
        if save.status is not Status.UNTOUCHED:  # which is never in the database
            self.run(self.saves.delete(save, self.date_ms()))

    async def delete(self, save: Save) -> None:
        """Delete an unfinished game. A Daily's first attempt ends, and goes to the history."""
        save = self.saves.latest(save) or save
        if attempts.is_open(save, self._site):
            with suppress(ReplayError):  # then there is nothing left to count
                for text in await self.saves.replays(save):
                    game = await self.played_through(replay := Replay.decode(text))
                    setup = set_up_saved(save, [replay], self._site)
                    await self.finish(setup, game, [replay], save, by_touch=save.by_touch)
        await self.saves.delete(save, self.date_ms())

    async def played_through(self, replay: Replay) -> Game:
        """Play a replay to its end, with rests."""
        playback = Playback(replay)
        while not playback.finished:
            playback.play_to(replay.duration_ms, SLICE_STEPS)
            await self.rest()
        return playback.game

    # Finished games

    async def best_splits_ms(self, setup: Setup) -> Sequence[int]:
        """When the best game of a race for lines cleared each of them."""
        wanted = setup.ranked and setup.rules.goal.lines and not (setup.opponent or setup.rival)
        best = await self.history.lines(setup.table, "best", 1) if wanted else []
        return best[0].splits_ms if best else ()

    async def finish(
        self,
        setup: Setup,
        game: Game,
        replays: Sequence[Replay],
        save: Save | None,
        *,
        won: bool = False,
        by_touch: bool,
    ) -> Standing:
        """Put a game in the history in place of its save, before this first waits.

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
            ranked=setup.ranked and bool(won if race else game.score or setup.is_daily),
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
        self.history.write(finished := Finished(line, rules, replay, save.id if save else ""))
        if save:
            self.saves.unlist(save)
        try:
            place = await self.history.rank(finished, keep_ranked=game.rules.daily_seed)
            best = await self.history.lines(setup.table, "best", 2)
        except StorageError:
            return Standing(line, self.history.lasts(finished))
        old_best = next((other for other in best if other.id != line.id), None)
        return Standing(line, self.history.lasts(finished), True, place, old_best)

    async def delete_everything(self) -> None:
        """Delete every game and what was learnt, but not the settings or the lab's drafts.

        The database goes first, so that if it raises StorageError nothing is deleted.
        """
        await self.history.delete_all()
        self.skills.forget()
        for save in self.saves.all():
            self.saves.unlist(save)

    def _history_changed(self) -> None:
        self.changes.note(Topic.HISTORY)
        self.tell_other_tabs()

    def _report(self, error: StorageError) -> None:
        self.store.say(UNAVAILABLE if str(error) == UNAVAILABLE else "no_database")
