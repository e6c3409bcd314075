"""The ways into each scene and dialog of `compete`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Protocol

from tetris import Game, Replay, ReplayError

from ..app import attempts
from ..app.choices import Choices
from ..app.library import Library
from ..app.modes import Setup
from ..app.navigator import Display, Navigator
from ..app.replay_links import replays_in
from ..app.scheduler import Scheduler
from ..app.stored.saves import Save
from ..app.stored.store import StorageError
from . import links
from .calendar import Calendar
from .challenge import Challenge, set_up_challenge
from .daily import Dailies, Day
from .daily_game import DailyGame
from .invitation import Invitation
from .race import Race
from .record_tables import RecordTables
from .sharing import ChallengeSharing, DailySharing, LinkTo, ReplaySharing, Sharing


class Dialogs(Protocol):
    def share(self, sharing: Sharing) -> None: ...
    def records(self, tables: RecordTables) -> None: ...
    def calendar(self, calendar: Calendar) -> None: ...
    def embed(self, choices: Choices) -> None: ...


class Ways:
    def __init__(
        self,
        go: Navigator,
        choices: Choices,
        library: Library,
        display: Display,
        dialogs: Dialogs,
        link_to: LinkTo,
    ) -> None:
        self._go, self._choices, self._library = go, choices, library
        self._display, self._dialogs, self._link_to = display, dialogs, link_to
        self._site, self._texts = choices.site, choices.site.texts
        self._dailies = Dailies(library)
        self._challenge: Challenge | None = None  # the last, for a rematch

    def play(self, setup: Setup, games: Sequence[Game], save: Save | None, paused: bool) -> None:
        (self._race if setup.rival else self._play_daily)(setup, games, save, paused)

    # Challenges

    def invite(self, link: str, linked: bool) -> None:
        text, name = links.read_challenge(link)
        try:
            replay = Replay.decode(text)
        except ReplayError as error:
            self._go.title(self._texts(f"replay.{error.fault}"))
            return
        if linked:
            self._choices.linked_fragment = links.challenge_fragment(text, name)
            self._choices.linked_name = name
        self._invite(replay, name)

    def race_record(self, text: str, mode: str) -> None:
        self._choices.drop_fragment()
        try:
            self._invite(Replay.decode(replays_in(text)[0]), own_mode=mode)
        except ReplayError as error:
            self._go.title(self._texts(f"replay.{error.fault}"))

    def _invite(self, replay: Replay, name: str = "", own_mode: str = "") -> None:
        def show(challenge: Challenge) -> None:
            parts = self._go, self._choices, self._library, setup, challenge
            self._go.open(lambda _: Invitation(*parts), self._display.title)
            self._go.remember_in_tab()

        setup = set_up_challenge(replay, name, self._site, own_mode, own=bool(own_mode))
        self._play_through(replay, show)

    def _race(self, setup: Setup, games: Sequence[Game], save: Save | None, paused: bool) -> None:
        def begin(challenge: Challenge) -> None:
            def make(scheduler: Scheduler) -> Race:
                scene = self._go.game_scene(Race, setup, scheduler, games[:1], save, paused)
                return scene.against(challenge)

            self._go.open_game(make, self._display.race)

        assert setup.rival
        rival, name, own = setup.rival, setup.against, setup.races_own
        setup = set_up_challenge(rival, name, self._site, setup.mode, own=own)
        self._play_through(rival, begin)

    def _play_through(self, replay: Replay, done: Callable[[Challenge], None]) -> None:
        def ready() -> None:
            self._challenge = challenge
            done(challenge)

        if self._challenge and self._challenge.replay == replay:
            done(self._challenge)
        else:
            challenge = Challenge(replay)
            self._go.wait(challenge.play_through(), replay.duration_ms, ready)

    # The Daily

    def _play_daily(
        self, setup: Setup, games: Sequence[Game], save: Save | None, paused: bool
    ) -> None:
        async def begin() -> None:
            try:
                is_spent = await self._dailies.is_spent(setup)
            except StorageError:  # it counts for now, and gives way if an earlier one turns up
                is_spent = False
                self._display.notify(self._texts("records.unread"))
            first = None if is_spent else self._library.open_attempt(setup)
            if first and not save and self._go.scene is asker:
                self._go.restore(first, paused=paused)
                return
            is_second = first and save and not attempts.is_open(save, self._site)
            counts = not (is_spent or is_second or (save and save.is_retry))

            def make(scheduler: Scheduler) -> DailyGame:
                attempt = setup._replace(ranked=counts)
                scene = self._go.game_scene(DailyGame, attempt, scheduler, games, save, paused)
                scene.dailies, scene.share_day = self._dailies, self._share_day
                scene.today = lambda: self._choices.today
                return scene

            if self._go.scene is asker:
                self._choices.forget_day()
                self._go.open_game(make, self._display.solo)

        asker = self._go.scene
        self._library.run(begin())

    def describe_daily(self, setup: Setup, show: Callable[[str], None]) -> None:
        async def describe() -> None:
            day = await self._dailies.day(setup, self._choices.today)
            show(day.summary(self._texts))
            day = await self._dailies.with_par(day, lambda: self._go.scene is asker)
            show(day.summary(self._texts))

        asker = self._go.scene
        self._library.run(describe(), failed=lambda: show(""))  # the title says so

    def open_calendar(self, setup: Setup) -> None:
        def play(chosen: Setup) -> None:
            save = self._library.saved(chosen)
            self._go.restore(save) if save and chosen.continues(save) else self._go.play(chosen)

        parts = self._choices, self._library, self._dailies
        self._dialogs.calendar(Calendar(setup, *parts, play, self._share_day))

    # Sharing, and records

    def share(self, replays: Sequence[Replay]) -> None:
        async def challenge() -> None:
            game = await self._library.played_through(replays[0])
            if self._go.scene is asker:
                self.challenge(game)

        asker, sharing = self._go.scene, ReplaySharing(replays, self._link_to, self._texts)
        if len(replays) == 1:  # a match is more than its pieces
            sharing.as_challenge = lambda: self._library.run(challenge())
        self._dialogs.share(sharing)

    def challenge(self, game: Game) -> None:
        self._dialogs.share(ChallengeSharing(game, self._choices, self._link_to))

    def _share_day(self, day: Day, score: int, counts: bool) -> None:
        self._dialogs.share(DailySharing(day, score, counts, self._site, self._link_to))

    def open_embed(self) -> None:
        self._dialogs.embed(self._choices)

    def open_records(self) -> None:
        parts = self._choices, self._library, self._dailies
        self._dialogs.records(RecordTables(*parts, self._go.open_replay, self.race_record))
