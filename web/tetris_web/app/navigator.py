"""Moves the page from scene to scene, and gives each what it needs.

Scenes are imported when first wanted, so that the title comes sooner.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import TYPE_CHECKING, Protocol, TypeVar

from tetris import Game, Replay, ReplayError
from tetris.replay.playback import Playback

from .choices import Choices
from .days import seed_of
from .known_rules import rules_of
from .late import Late
from .library import Library
from .modes import Setup, set_up_saved
from .opponents import opponent_id
from .replay_links import (
    REPLAY_MARK,
    RIVAL_MARK,
    is_challenge,
    replays_in,
)
from .reports import Reporter, Tell
from .scenes.scene import IN_PLAY, Competing, Learning, Scene, Screen
from .scheduler import Scheduler
from .site_data import Offer
from .stage import Stage
from .stored.saves import PRACTICE_SLOT, Save
from .stored.settings import HUMAN, Preferences
from .stored.store import StorageError

if TYPE_CHECKING:
    from .scenes.bot_show import BotShow
    from .scenes.free_play import FreePlay
    from .scenes.pages import Pages
    from .scenes.puzzle import PuzzleAttempt
    from .scenes.solo import Solo
    from .scenes.title import Title
    from .scenes.versus import Versus
    from .scenes.viewer import Viewer
    from .scenes.waiting import Waiting

    AnySolo = TypeVar("AnySolo", bound=Solo)


# Where a reload of this tab comes back to, if that is no saved game. The lesson's part follows.
AT_TITLE, IN_DRILL, IN_LESSON = "@title", "@drill", "@lesson"


class Display(Protocol):
    """Each puts up a screen for a scene, in place of the last."""

    def title(self, scene: Title) -> None: ...
    def solo(self, scene: Solo) -> None: ...
    def race(self, scene: Solo) -> None: ...
    def versus(self, scene: Versus) -> None: ...
    def puzzle(self, scene: PuzzleAttempt | FreePlay) -> None: ...
    def pages(self, scene: Pages) -> None: ...
    def bot_show(self, scene: BotShow) -> None: ...
    def viewer(self, scene: Viewer) -> None: ...
    def waiting(self, scene: Waiting) -> None: ...

    def notify(self, text: str) -> None:
        """Say something over whichever screen is up."""


class Navigator(Stage):
    def __init__(
        self,
        choices: Choices,
        preferences: Preferences,
        library: Library,
        display: Display,
        new_scheduler: Callable[[], Scheduler],
        tell: Tell,
    ) -> None:
        super().__init__(Scene(self, Screen.RESTORING), new_scheduler)
        self._choices, self._preferences, self._library = choices, preferences, library
        self._display, self._tell = display, tell
        self._texts = choices.site.texts
        self.learn: Late[Learning] = Late(self, self._say_downloading, self._say_not_downloaded)
        self.compete: Late[Competing] = Late(self, self._say_downloading, self._say_not_downloaded)
        self.on_playing: Callable[[str], None] = lambda own: None
        self._own = ""
        self.embedded = False
        self._obeying = False  # whether the page around an embed is asking, and not the player
        self._paused_by_host: Scene | None = None
        self._page = choices.linked.page  # of the linked fumen
        preferences.listeners.append(lambda: self.scene.settings_changed())

    def title(self, problem: str = "") -> None:
        from .scenes.title import Title

        choices, library, embedded = self._choices, self._library, self.embedded
        has_left_a_scene = type(self.scene) is not Scene  # which is what a visit begins with
        self.open(
            lambda _: Title(self, choices, library, problem, embedded=embedded), self._display.title
        )
        if has_left_a_scene and not (embedded or problem):
            self.remember_in_tab(AT_TITLE)

    def obey(self, order: str) -> None:
        """Do what the page around an embed asks. It deletes no save, and spends no Daily."""
        scene, self._obeying = self.scene, True
        try:
            if order == "pause" and scene.screen in IN_PLAY:
                self._paused_by_host = scene
            if order == "pause":
                scene.pause()
            elif order == "restart":
                scene.new_game()
            elif not scene.is_first_attempt or scene is self._paused_by_host:
                self._paused_by_host = None
                scene.resume()
        finally:
            self._obeying = False
        if not self.in_view:
            self.scene.leave_view()

    def new_game(self) -> None:
        """Of the chosen mode, set up afresh in case the day has changed."""
        setup = self._choices.setup()
        if not setup.playable:
            self.title()
        elif self._choices.activity:
            self.learn(lambda learning: learning.begin())
        else:
            self.play(setup)

    def again(self, setup: Setup) -> None:
        """Start another game of the same rules; for a Daily, of the same day."""
        fresh = self._choices.setup(setup.mode) if setup.mode in self._choices.site.modes else None
        if setup.is_daily:
            setup = setup._replace(seed_chosen=setup.seed != seed_of(self._choices.today))
        elif fresh and setup.slot != PRACTICE_SLOT and setup.slot == fresh.slot:
            setup = (
                fresh._replace(seed=setup.seed, seed_chosen=True) if setup.seed_chosen else fresh
            )
        elif fresh and fresh.alone and setup.slot == fresh.alone.slot:
            setup = fresh
        self.play(setup._replace(wins=(0, 0)))

    def next_puzzle(self, puzzle_id: str) -> None:
        self._choices.choose(Offer.PUZZLE, puzzle_id)
        self.new_game()

    def play(
        self,
        setup: Setup,
        games: Sequence[Game] = (),
        save: Save | None = None,
        *,
        paused: bool = False,
    ) -> None:
        """A new game, unless there are `games` to carry on with, which may come from a `save`."""
        if setup.rival or setup.is_daily:
            paused = paused or (self._obeying and setup.is_daily)
            self.compete(lambda competing: competing.play(setup, games, save, paused))
            return
        kind, show = self._scene_for(setup)

        def make(scheduler: Scheduler) -> Solo:
            scene = self.game_scene(kind, setup, scheduler, games, save, paused)
            if setup.position and setup.slot == PRACTICE_SLOT and self._choices.linked.fumen:
                scene.to_pages = self._open_pages
            return scene

        self.open_game(make, show)

    def open_game(
        self, make: Callable[[Scheduler], AnySolo], show: Callable[[AnySolo], None]
    ) -> None:
        """One that the page around is told of, and that a reload comes back to."""

        def reported(scheduler: Scheduler) -> AnySolo:
            Reporter(scene := make(scheduler), self._tell)
            return scene

        scene = self.open(reported, show)
        if not scene.setup.rival:  # whose link stays, for a reload after it
            self._choices.remember(scene.setup)
            self._choices.drop_fragment()  # or a reload would open a link, and not this game
        mode = self._preferences.now.last_mode

        def remember_in_tab() -> None:
            self.remember_in_tab(scene.autosave.save.id if scene.autosave.save else "", mode)

        scene.autosave.on_saved = remember_in_tab
        remember_in_tab()

    def game_scene(
        self,
        kind: type[AnySolo],
        setup: Setup,
        scheduler: Scheduler,
        games: Sequence[Game] = (),
        save: Save | None = None,
        paused: bool = False,
    ) -> AnySolo:
        return kind(
            self,
            setup,
            games,
            save=save,
            paused=paused,
            by_host=self._obeying,
            scheduler=scheduler,
            preferences=self._preferences,
            library=self._library,
            texts=self._texts,
            notify=self._display.notify,
        )

    def reopen(self, scene: Scene) -> None:
        """A finished game's result, as it was left."""
        from .scenes.solo import Solo

        assert isinstance(scene, Solo)
        setup = scene.setup
        self.open(scene.using, self._display.race if setup.rival else self._scene_for(setup)[1])

    def remember_in_tab(self, place: str = "", mode: str = "") -> None:
        """Note what a reload comes back to: a save's id or another place, and its mode."""
        if (own := f"{mode or (place and self._choices.mode)} {place}") != self._own:
            self._own = own
            self.on_playing(own)

    def _scene_for(self, setup: Setup) -> tuple[type[Solo], Callable[..., None]]:
        if setup.opponent:
            from .scenes.versus import Versus

            return Versus, self._display.versus
        if setup.puzzle:
            from .scenes.puzzle import PuzzleAttempt

            return PuzzleAttempt, self._display.puzzle
        if setup.position:
            from .scenes.free_play import FreePlay

            return FreePlay, self._display.puzzle
        from .scenes.solo import Solo

        return Solo, self._display.solo

    def restore(self, save: Save, *, paused: bool = False) -> None:
        """As it is stored now, which may be further on than `save`."""
        from .scenes.waiting import playing_through

        async def load() -> None:
            latest, replays, problem = saves.latest(save), [], "saves.gone"
            try:
                if latest:
                    problem = "saves.unreadable"
                    replays = [Replay.decode(text) for text in await saves.replays(latest)]
            except StorageError:
                problem = "saves.unavailable"
            except ReplayError as error:
                problem = f"replay.{error.fault}"
            if self.scene is not waiting:
                return
            if not (latest and replays):
                self.title(self._texts(problem))
                return
            setup, playbacks = set_up_saved(latest, replays, site), list(map(Playback, replays))
            waiting.work(
                playing_through(playbacks),
                replays[0].duration_ms,
                lambda: self.play(setup, [each.game for each in playbacks], latest, paused=paused),
            )

        waiting, saves, site = self._waiting(""), self._library.saves, self._choices.site
        paused = paused or (self._obeying and rules_of(save.rules).daily_seed)
        self._library.run(load())

    def open_linked(self) -> None:
        """The replay, the challenge, the fumen or the bot that the page was opened for."""
        if self._choices.linked_fragment:
            self.open_replay(self._choices.linked_fragment)
        else:
            self._open_pages() if self._choices.linked.fumen else self._open_bot_show()

    def _open_pages(self) -> None:
        from tetris import fumen

        from .scenes.pages import Pages

        try:
            pages = fumen.read(self._choices.linked.fumen)
        except fumen.FumenError as error:
            reason = self._texts(f"puzzle_link.{error.code}", **error.values)
            self.title(self._texts("address.fumen", reason=reason))
            return
        scene = self.open(
            lambda _: Pages(self, pages, self._page, self._texts), self._display.pages
        )
        scene.listeners.append(lambda: self._turned_to(scene.number))
        self.remember_in_tab()

    def _turned_to(self, page: int) -> None:
        if page != self._page:
            self._page = page
            self._choices.keep_page(page)

    def _open_bot_show(self) -> None:
        from .scenes.bot_show import BotShow

        address, setup = self._choices.linked, self._choices.watched_setup()
        if not setup.playable or len(setup.problems) > len(address.problems):
            self.title("\n".join(setup.problems))
            return
        names = [name for name in (address.watch, address.opponent) if name and name != HUMAN]
        bots = [opponent_id(name, address.piece_ms) for name in names]
        self.open(
            lambda later: BotShow(self, setup, bots, later, self._texts), self._display.bot_show
        )
        self.remember_in_tab()

    def open_replay(self, text: str, *, linked: bool = False, review: bool = False) -> None:
        """From its text or its link, which may be a challenge."""
        if is_challenge(text):
            self.compete(lambda competing: competing.invite(text, linked))
            return
        try:
            replay, *rival = map(Replay.decode, texts := replays_in(text))
        except ReplayError as error:
            self.title(self._texts(f"replay.{error.fault}"))  # the address stays, to be mended
        else:
            if linked:
                self._choices.linked_fragment = REPLAY_MARK + "".join(
                    RIVAL_MARK.join(texts).split()
                )
            self.review(replay) if review else self.watch([replay, *rival])

    def watch(self, replays: Sequence[Replay], leave: Callable[[], None] | None = None) -> None:
        """One game, or both of a match. `leave` is where closing leads, if not to the title."""
        from tetris.session import Recording

        from .scenes.viewer import Viewer

        def make(scheduler: Scheduler) -> Viewer:
            return Viewer(self, recordings, leave or self.title, self._choices, scheduler)

        recordings = [Recording(replay) for replay in replays]
        steps = chain(*(recording.timeline.prepare() for recording in recordings))
        self.wait(steps, replays[0].duration_ms, lambda: self.open(make, self._display.viewer))

    def review(self, replay: Replay, leave: Callable[[], None] | None = None) -> None:
        self.learn(lambda learning: learning.review(replay, leave or self.title))

    def wait(
        self,
        steps: Iterator[int],
        total: int,
        done: Callable[[], object],
        label: str = "",
        cancel: Callable[[], None] | None = None,
    ) -> None:
        self._waiting(label, cancel).work(steps, total, done)

    def _waiting(self, label: str, cancel: Callable[[], None] | None = None) -> Waiting:
        from .scenes.waiting import Waiting

        label, cancel = label or self._texts("waiting.label"), cancel or self.title
        return self.open(lambda later: Waiting(self, later, label, cancel), self._display.waiting)

    def _say_downloading(self) -> None:
        self._display.notify(self._texts("waiting.download"))

    def _say_not_downloaded(self, asker: Scene) -> None:
        problem = self._texts("waiting.no_download")
        lost = self.scene is asker and asker.screen is Screen.RESTORING
        self.title(problem) if lost else self._display.notify(problem)
