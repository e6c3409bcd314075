"""A game under way: counted down, given its input, paused, and saved as it goes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Self

from tetris import Button, Game, events
from tetris.geometry.board import Cell
from tetris.replay import MAX_DURATION_MS, MAX_INPUTS
from tetris.session import Happened, Person, Phase, Player, Round

from ...binding.controls import Action, Command
from ...binding.driver import Driver
from ..autosave import Autosave
from ..library import Library
from ..live_faults import LiveFaults
from ..modes import Setup
from ..scheduler import Scheduler
from ..stored.changes import Topic
from ..stored.saves import Save, Status
from ..stored.settings import Preferences
from ..texts import Texts
from .scene import Navigation, Scene, Screen

if TYPE_CHECKING:
    from ..bots.hints import Hints
    from ..bots.remote import Failure

COUNT_MS = 400  # for each number
COUNTS = {"full": 3, "short": 1}
SAVE_DELAY_MS = 30  # until the move is on the screen
RESTART_HOLD_MS = 400
# A game with both of these is long: if it is restarted, it stays in the list until it is deleted.
LONG_MS, LONG_PIECES = 60_000, 20
# Pausing and leaving always save; this is for a crash. Long games cost more, so save less often.
SAVE_EVERY_MS = 3000
SAVE_EVERY_SHARE = 0.02

# A game ends before it outgrows a replay, by more than one step of the clock or one input can add.
LONGEST_MS, MOST_INPUTS = MAX_DURATION_MS - 5000, MAX_INPUTS - 1000


def is_nearly_too_long(game: Game) -> bool:
    return game.time_ms >= LONGEST_MS or game.input_count >= MOST_INPUTS


class Playing(Scene):
    """It carries on with `games`, or with none begins anew. `Solo` adds what follows its end."""

    def __init__(
        self,
        go: Navigation,
        setup: Setup,
        games: Sequence[Game],
        *,
        save: Save | None,
        paused: bool,
        by_host: bool,
        scheduler: Scheduler,
        preferences: Preferences,
        library: Library,
        texts: Texts,
        notify: Callable[[str], None],
    ) -> None:
        super().__init__(go, Screen.PAUSED)
        self.setup, self.mode, self.is_new = setup, setup.mode, not games
        self._preferences, self._library = preferences, library
        self.using(scheduler)
        self._texts, self._notify, self._opens_paused = texts, notify, paused
        self.game = games[0] if games else setup.new_game(preferences.now.handling)
        self.round = Round(Person(self.game), *self._rivals(games[1:]), garbage=not setup.rival)
        self.driver = Driver(self.round)
        self.driver.listeners.append(self._happened)

        self.to_pages: Callable[[], None] | None = None  # that its position is from
        self.count = 0  # that the countdown shows
        self.announcement = ""  # for screen readers
        self.hint_cells: Sequence[Cell] = ()
        self.restart_source = ""  # the key that is being held to restart
        self._hints: Hints | None = None
        self.autosave = Autosave(library, setup, save, self.games)
        self._saved_at_ms = self.game.time_ms
        self._by_host = save.status is Status.UNTOUCHED if save else by_host
        self.by_touch = bool(save and save.by_touch)  # whether a finger has played any of it
        self.faults = LiveFaults(self.game, scheduler) if self.shows_live_figures else None

    def using(self, scheduler: Scheduler) -> Self:
        """Each time that it is opened, since closing it stops its timers."""
        self._scheduler = scheduler
        self._count_timer = scheduler.timer(lambda: self.driver.tick(scheduler.now()))
        self._restart_timer = scheduler.timer(self.restart)
        self._save_timer = scheduler.timer(self._save)
        return self

    def _rivals(self, saved: Sequence[Game]) -> list[Player]:
        return []

    # What there is to see

    @property
    def games(self) -> Sequence[Game]:
        return [player.game for player in self.round.players]

    @property
    def name(self) -> str:
        return self.setup.name

    @property
    def names(self) -> list[str]:
        """Under the boards, where there are two."""
        return []

    @property
    def shows_live_figures(self) -> bool:
        return (
            self._preferences.now.live_figures
            and self.setup.ranked
            and self.game.rules.goal.is_race
        )

    @property
    def waits_for_bot(self) -> bool:
        return self.round.phase is Phase.COUNTDOWN and not self.round.countdown_ms

    @property
    def counts_down(self) -> bool:
        """Before it first runs. After a pause, every game does."""
        return self.game.rules.goal.is_timed or not self.is_new

    @property
    def is_untouched(self) -> bool:
        """Whether nobody has played any of it."""
        people = (player for player in self.round.players if isinstance(player, Person))
        return not any(person.game.input_count for person in people)

    @property
    def is_long(self) -> bool:
        return self.game.time_ms >= LONG_MS and self.game.pieces >= LONG_PIECES

    # What there is to do

    def open(self) -> None:
        self._library.changes.follow(self._follow_save, Topic.SAVES)
        if self._opens_paused or self.round.match.over:
            self.announcement = f"{self.setup.name}. {self._texts('paused.heading')}"
            self.changed()
            self.driver.report([])
            if self.autosave.is_stale:  # it changed while it was being played back
                self._library.changes.note(Topic.SAVES)
        else:
            self._save()
            self._start(countdown=self.counts_down)

    def close(self) -> None:
        self._library.changes.unfollow(self._follow_save)
        self.listeners.clear()  # the database may answer yet

    def pause(self) -> None:
        self._hold_restart("")
        self.driver.pause(self._scheduler.now())

    def resume(self) -> None:
        if self.screen is Screen.PAUSED and not self._follow_save(paused=False):
            self._start(countdown=True)

    def finish(self) -> None:
        if not self._follow_save():
            self.driver.report(self.round.finish(self._scheduler.now()))

    def restart(self) -> None:
        self.pause()
        self.is_passing = True
        is_kept = self._give_up()
        self.new_game()
        if is_kept:
            self._notify(self._texts("game.restarted"))

    def new_game(self) -> None:
        self.go.again(self.setup)

    def _give_up(self) -> bool:
        """Set the save aside, and say whether it is a long game that stays in the list."""
        if self.is_untouched and self.screen is not Screen.OVER:
            self.autosave.discard()
        is_kept = bool(self.autosave.save) and self.is_long
        self.autosave.set_aside(Status.RESTARTED if is_kept else Status.DROPPED)
        return is_kept

    def _follow_save(self, paused: bool = True) -> bool:
        """Leave a paused game that is stale for what is stored now, and say whether it was."""
        save = self.autosave.save
        if not (save and self.screen is Screen.PAUSED and self.autosave.is_stale):
            return False
        self.go.restore(save, paused=paused)
        return True

    def hint(self) -> None:
        from ..bots.hints import Hints

        if not self._hints:
            self._hints = Hints(self._scheduler, self.game, self._show_hint, self._hints_failed)
            self._notify(self._texts("game.first_hint"))
        self._hints.request()

    def wants(self, action: Action) -> bool:
        return self.game.rules.undo or action not in (Command.UNDO, Command.REDO)

    def press(self, source: str, action: Action, at_ms: float) -> None:
        if isinstance(action, Button):
            if self.faults and self.screen is Screen.PLAYING:
                self.driver.tick(at_ms)
                self.faults.pressed(action)
            self.driver.press(source, action, at_ms, self._side_of(source))
        elif action is Command.PAUSE:
            self.resume() if self.screen is Screen.PAUSED else self.pause()
        elif action is Command.RESTART:
            self.restart() if self._preferences.now.restart == "tap" else self._hold_restart(source)
        elif action is Command.UNDO:
            self.driver.report(self.round.undo(at_ms, side=self._side_of(source)))
        elif action is Command.REDO:
            self.driver.report(self.round.redo(at_ms, side=self._side_of(source)))
        elif self.screen is Screen.PLAYING and self.game.rules.undo:
            self.hint()

    def release(self, source: str, action: Action, at_ms: float) -> None:
        if source == self.restart_source:
            self._hold_restart("")
        self.driver.release(source, action, at_ms, self._side_of(source))

    def _side_of(self, source: str) -> int:
        """Whose key or finger this is."""
        return 0

    def _start(self, countdown: bool) -> None:
        for player in self.round.players:
            if isinstance(player, Person):
                player.game.set_handling(self._preferences.now.handling)
        counts = COUNTS[self._preferences.now.countdown] if countdown else 0
        self.driver.start(self._scheduler.now(), counts * COUNT_MS)

    def _hold_restart(self, source: str) -> None:
        self._restart_timer.start(RESTART_HOLD_MS) if source else self._restart_timer.stop()
        if source != self.restart_source:
            self.restart_source = source
            self.changed()

    # Following the round

    def _happened(self, happened: Happened) -> None:
        phase = self.round.phase
        if phase is not Phase.OVER and is_nearly_too_long(self.game):
            self._end_as_too_long()
            return
        for side, event in happened:
            if self.faults and not side:
                self.faults.note(event)
            if type(event) in (events.Spawned, events.LevelUp):
                self._notice(side, event)
        if phase is not Phase.PLAYING or self.screen is not Screen.PLAYING:
            self._follow_phase()
        elif happened and self._save_is_due():
            self._saved_at_ms = self.game.time_ms
            self._save_timer.start(SAVE_DELAY_MS)

    def _notice(self, side: int, event: events.Event) -> None:
        if side:
            if is_nearly_too_long(self.games[side]) and self.round.phase is not Phase.OVER:
                self._end_as_too_long()
        elif isinstance(event, events.LevelUp):
            self.announcement = f"{self._texts('board.level')} {event.level}"
            self.changed()
        else:
            self._piece_changed()

    def _piece_changed(self) -> None:
        if self._hints:
            self._hints.piece_changed()

    def _end_as_too_long(self) -> None:
        self._notify(self._texts("game.too_long"))
        self.finish()

    def _follow_phase(self) -> None:
        count = -(-self.round.countdown_ms // COUNT_MS)
        if self.waits_for_bot and self.count:
            self.announcement = self._texts("versus.waiting")
        if count:
            self._count_timer.start(self.round.countdown_ms - (count - 1) * COUNT_MS)
        if (phase := str(self.round.phase)) != self.screen:
            self.count = count
            self._enter(Screen(phase))
        elif count != self.count:
            self.count = count
            self.changed()

    def _enter(self, screen: Screen) -> None:
        self.screen = screen
        if screen is Screen.OVER:
            self._end()
            return
        if screen is Screen.PAUSED:
            self._save()
            self._library.tidy()
            if self.game.pieces:
                self._library.on_valuable()
        words = {Screen.COUNTDOWN: "game.get_ready", Screen.PLAYING: "game.playing"}
        self.announcement = self._texts(words.get(screen, "paused.heading"), name=self.setup.name)
        self.changed()

    def _end(self) -> None:
        self._save_timer.stop()
        self._hold_restart("")

    def _save_is_due(self) -> bool:
        time_ms = self.game.time_ms
        return time_ms - self._saved_at_ms > SAVE_EVERY_MS + SAVE_EVERY_SHARE * time_ms

    def _save(self) -> None:
        self._saved_at_ms = self.game.time_ms
        status = Status.UNTOUCHED if self._by_host and self.is_untouched else Status.OPEN
        self.autosave.keep(self.games, status, by_touch=self.by_touch)

    def _show_hint(self, cells: Sequence[Cell]) -> None:
        if cells != self.hint_cells:
            self.hint_cells = cells
            self.changed()

    def _hints_failed(self, failure: Failure) -> None:
        from ..bots.failures import explained

        self._hints = None
        self.pause()
        self._notify(explained(failure, self._texts))
