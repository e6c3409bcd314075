"""Moves the page from scene to scene, gives each what it needs, and leads all input to it.

Scenes are imported when first wanted, so that the title comes sooner.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Protocol, TypeVar

from tetris import Game, Replay, ReplayError
from tetris.replay.playback import Playback

from ..binding.controls import Action, Controls
from .choices import Choices
from .library import Library
from .modes import Setup, set_up_saved
from .replay_links import REPLAY_MARK, replay_in
from .reports import Reporter, Tell
from .scenes.scene import Scene, Screen
from .scheduler import Scheduler
from .site_data import Offer
from .stored.saves import PRACTICE_SLOT, Save
from .stored.settings import Preferences
from .stored.store import StorageError

if TYPE_CHECKING:
    from .scenes.puzzle import PuzzleAttempt
    from .scenes.solo import Solo
    from .scenes.title import Title
    from .scenes.versus import Versus
    from .scenes.viewer import Viewer
    from .scenes.waiting import Waiting

AnyScene = TypeVar("AnyScene", bound=Scene)


class Display(Protocol):
    """Each puts up a screen for a scene, in place of the last."""

    def title(self, scene: Title) -> None: ...

    def solo(self, scene: Solo) -> None: ...

    def versus(self, scene: Versus) -> None: ...

    def puzzle(self, scene: PuzzleAttempt) -> None: ...

    def viewer(self, scene: Viewer) -> None: ...

    def waiting(self, scene: Waiting) -> None: ...

    def notify(self, text: str) -> None:
        """Say something over whichever screen is up."""


class Navigator(Controls):
    """Its `listeners` are called once a scene has opened."""

    def __init__(
        self,
        choices: Choices,
        preferences: Preferences,
        library: Library,
        display: Display,
        new_scheduler: Callable[[], Scheduler],
        tell: Tell,
    ) -> None:
        self._choices, self._preferences, self._library = choices, preferences, library
        self._display, self._new_scheduler, self._tell = display, new_scheduler, tell
        self._texts = choices.site.texts
        self._scheduler = new_scheduler()
        self.scene = Scene(self, Screen.RESTORING)
        self.listeners: list[Callable[[], None]] = []
        self.on_playing: Callable[[str], None] = lambda own: None
        self._own = ""
        preferences.listeners.append(lambda: self.scene.settings_changed())

    def begin(self, shown: str, picked: bool, fragment: str, embedded: bool, own: str = "") -> None:
        """Open a replay in the address, or else the game that was under way, or else the title.

        `shown` is the mode that the loading screen shows, which the player may have `picked`.
        `own` is what `on_playing` was last given in this tab, if this is a reload.
        """
        choices, (own_mode, _, own_id) = self._choices, own.partition(" ")
        last = own_mode or ("" if embedded else self._preferences.now.last_mode)
        usual = choices.address.mode or (last if last in choices.site.modes else None)
        choices.mode = shown if picked or not usual else usual
        if fragment.startswith(REPLAY_MARK):
            self.open_replay(fragment)
        elif save := self._under_way(last, own_id):
            self.restore(save, paused=True)
        else:
            self.title()

    def _under_way(self, last: str, own_id: str) -> Save | None:
        setup, saves = self._choices.setup(), self._library.saves
        if own_id and (own := [save for save in saves.all() if save.id == own_id]):
            return own[0]
        # The first release wrote it with no @, which may now be the name of an owner's mode.
        practising = last.lstrip("@") == PRACTICE_SLOT[1:] and last not in self._choices.site.modes
        if practising and not self._choices.address.mode and (found := saves.all(PRACTICE_SLOT)):
            return found[0]
        save = self._library.saved(setup)
        return save if save and setup.continues(save) and not setup.problems else None

    # The ways

    def title(self, problem: str = "") -> None:
        from .scenes.title import Title

        self._leave()
        self._enter(Title(self, self._choices, self._library, problem), self._display.title)

    def new_game(self) -> None:
        """Of the chosen mode, set up afresh in case the day has changed."""
        setup = self._choices.setup()
        self.play(setup) if setup.playable else self.title()

    def again(self, setup: Setup) -> None:
        """Another game of the same rules."""
        fresh = self._choices.setup(setup.mode) if setup.mode in self._choices.site.modes else None
        if fresh and setup.slot != PRACTICE_SLOT and setup.slot == fresh.slot:
            setup = (
                fresh._replace(seed=setup.seed, seed_chosen=True) if setup.seed_chosen else fresh
            )
        elif fresh and fresh.alone and setup.slot == fresh.alone.slot:
            setup = fresh
        self.play(setup)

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
        kind, show = self._scene_for(setup)
        self._leave()
        scene = kind(
            self,
            setup,
            games,
            save=save,
            paused=paused,
            scheduler=self._scheduler,
            preferences=self._preferences,
            library=self._library,
            texts=self._texts,
            notify=self._display.notify,
        )
        Reporter(scene, self._tell)
        self._enter(scene, show)
        self._choices.remember(setup)
        self._choices.drop_fragment()  # or a reload would open a link, and not this game

        mode = self._preferences.now.last_mode

        def remember_in_tab() -> None:
            save = scene.autosave.save
            if (own := f"{mode} {save.id if save else ''}") != self._own:
                self._own = own
                self.on_playing(own)

        scene.listeners.append(remember_in_tab)
        remember_in_tab()

    def _scene_for(self, setup: Setup) -> tuple[type[Solo], Callable[..., None]]:
        if setup.opponent:
            from .scenes.versus import Versus

            return Versus, self._display.versus
        if setup.puzzle:
            from .scenes.puzzle import PuzzleAttempt

            return PuzzleAttempt, self._display.puzzle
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
                pass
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
        self._library.run(load())

    def open_replay(self, text: str) -> None:
        """From its text or its link."""
        try:
            replay = Replay.decode(replay_in(text))
        except ReplayError as error:
            self.title(self._texts(f"replay.{error.fault}"))  # the address stays, to be mended
        else:
            self.watch(replay)

    def watch(self, replay: Replay, leave: Callable[[], None] | None = None) -> None:
        """`leave` is where closing the viewer leads, if not to the title."""
        from tetris.session import Recording

        from .scenes.viewer import Viewer

        def show() -> None:
            self._leave()
            now, drop_link = self._scheduler.now, self._choices.drop_fragment
            viewer = Viewer(self, recording, leave or self.title, drop_link, now, self._texts)
            self._enter(viewer, self._display.viewer)

        recording = Recording(replay)
        self.wait(recording.timeline.prepare(), replay.duration_ms, show)

    def wait(
        self, steps: Iterator[int], total: int, done: Callable[[], None], label: str = ""
    ) -> None:
        self._waiting(label).work(steps, total, done)

    def _waiting(self, label: str) -> Waiting:
        from .scenes.waiting import Waiting

        self._leave()
        waiting = Waiting(self, self._scheduler, label or self._texts("waiting.label"))
        self._enter(waiting, self._display.waiting)
        return waiting

    def _leave(self) -> None:
        self.scene.pause()
        self.scene.close()
        self._scheduler.close()
        self._scheduler = self._new_scheduler()

    def _enter(self, scene: AnyScene, show: Callable[[AnyScene], None]) -> None:
        self.scene = scene
        show(scene)
        scene.open()
        for listener in self.listeners:
            listener()

    # Input

    @property
    def ignores_presses(self) -> bool:
        return self.scene.ignores_presses

    def wants(self, action: Action) -> bool:
        return self.scene.wants(action)

    def confirm(self) -> bool:
        return self.scene.confirm()

    def press(self, source: str, action: Action, at_ms: float) -> None:
        self.scene.press(source, action, at_ms)

    def release(self, source: str, action: Action, at_ms: float) -> None:
        self.scene.release(source, action, at_ms)
