"""Moves the page from scene to scene, gives each what it needs, and leads all input to it.

Scenes are imported when first wanted, so that the title comes sooner.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Protocol, TypeVar

from tetris import Game, Replay, ReplayError
from tetris.replay.playback import Playback

from ..binding.controls import Action, Controls
from .address import REPLAY_MARK
from .choices import Choices
from .library import Library, Saved
from .modes import PRACTICE_SLOTS, Setup, practice
from .reports import Reporter, Tell
from .scenes.scene import Scene, Screen
from .scheduler import Scheduler
from .site_data import Offer
from .stored.settings import Preferences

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
        preferences.listeners.append(lambda: self.scene.settings_changed())

    def begin(self, shown: str, picked: bool, fragment: str, embedded: bool) -> None:
        """Open a replay in the address, or else the game that was under way, or else the title.

        `shown` is the mode that the loading screen shows, which the player may have `picked`.
        """
        choices = self._choices
        last = "" if embedded else self._preferences.now.last_mode  # a post's author chooses
        usual = choices.address.mode or (last if last in choices.site.modes else None)
        choices.mode = shown if picked or not usual else usual
        if fragment.startswith(REPLAY_MARK):
            self.open_replay(fragment)
        elif saved := self._under_way(last):
            self.restore(saved, paused=True)
        else:
            self.title()

    def _under_way(self, last: str) -> Saved | None:
        setup = self._choices.setup()
        saved = self._library.saved(setup)
        owners = saved and setup.mode == last  # a mode that has the name of a practice slot
        practising = last in PRACTICE_SLOTS and not owners and not self._choices.address.mode
        if practising and (replays := self._library.saves.find(last)):
            return Saved(practice(replays[0], self._texts, last), replays)
        return saved if saved and setup.continues(saved.replays) and not setup.problems else None

    # The ways

    def title(self, problem: str = "") -> None:
        from .scenes.title import Title

        self._leave()
        self._enter(Title(self, self._choices, self._library, problem), self._display.title)

    def new_game(self) -> None:
        """Of the chosen mode, set up afresh in case the day has changed."""
        self.play(self._choices.setup())

    def next_puzzle(self, puzzle_id: str) -> None:
        self._choices.choose(Offer.PUZZLE, puzzle_id)
        self.new_game()

    def play(self, setup: Setup, games: Sequence[Game] = (), *, paused: bool = False) -> None:
        """A new game, unless there are `games` to carry on with."""
        kind, show = self._scene_for(setup)
        self._leave()
        scene = kind(
            self,
            setup,
            games,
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

    def _scene_for(self, setup: Setup) -> tuple[type[Solo], Callable[..., None]]:
        if setup.opponent:
            from .scenes.versus import Versus

            return Versus, self._display.versus
        if setup.puzzle:
            from .scenes.puzzle import PuzzleAttempt

            return PuzzleAttempt, self._display.puzzle
        from .scenes.solo import Solo

        return Solo, self._display.solo

    def restore(self, saved: Saved, *, paused: bool = False) -> None:
        from .scenes.waiting import playing_through

        playbacks = [Playback(replay) for replay in saved.replays]
        self.wait(
            playing_through(playbacks),
            saved.replays[0].duration_ms,
            lambda: self.play(saved.setup, [each.game for each in playbacks], paused=paused),
        )

    def open_replay(self, text: str) -> None:
        """From its text or its link."""
        try:
            replay = Replay.decode(text.rpartition(REPLAY_MARK)[2])
        except ReplayError as error:
            self._choices.drop_fragment()
            self.title(self._texts(f"replay.{error.fault}"))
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
        from .scenes.waiting import Waiting

        self._leave()
        label = label or self._texts("waiting.label")
        self._enter(
            Waiting(self, self._scheduler, steps, total, done, label), self._display.waiting
        )

    def _leave(self) -> None:
        self.scene.pause()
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
