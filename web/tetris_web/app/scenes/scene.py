"""What every scene has, and the ways from one scene to another."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import StrEnum
from typing import Protocol, TypeVar

from tetris import Game, Replay

from ...binding.controls import Action, Controls
from ..modes import Position, Setup
from ..stored.saves import Save

Bindings = Mapping[Action, Sequence[str]]
Part = TypeVar("Part", covariant=True)


class Screen(StrEnum):
    """The style sheet and `fourfold.state()` go by these."""

    READY = "ready"
    RESTORING = "restoring"
    COUNTDOWN = "countdown"
    PLAYING = "playing"
    PAUSED = "paused"
    OVER = "over"
    WATCHING = "watching"
    PAGES = "pages"
    EDITING = "editing"


IN_PLAY = (Screen.COUNTDOWN, Screen.PLAYING)


class Way(Protocol[Part]):
    """Into a part that may have to be fetched first. See `late.py`."""

    def __call__(self, way: Callable[[Part], None], *, unasked: bool = False) -> None: ...


class Learning(Protocol):
    """The ways into `learn/`, which is fetched when one is first taken."""

    def begin(self) -> None:
        """The chosen mode's activity."""

    def lesson(self, part: int = 0) -> None: ...
    def review(self, replay: Replay, leave: Callable[[], None]) -> None: ...
    def edit(self, position: Position, start: Position) -> None: ...


class Competing(Protocol):
    """The ways into `compete/`, which is fetched with `learn/`."""

    def invite(self, link: str, linked: bool) -> None: ...
    def play(self, setup: Setup, games: Sequence[Game], save: Save | None, paused: bool) -> None:
        """A challenge, or a Daily."""

    def describe_daily(self, setup: Setup, show: Callable[[str], None]) -> None: ...
    def share(self, replays: Sequence[Replay]) -> None: ...
    def challenge(self, game: Game) -> None: ...
    def open_records(self) -> None: ...
    def open_embed(self) -> None: ...
    def open_calendar(self, setup: Setup) -> None: ...


class Navigation(Protocol):
    """Each of these closes the open scene. `navigator.py` says where each leads."""

    def title(self, problem: str = "") -> None: ...

    def new_game(self) -> None: ...

    def again(self, setup: Setup) -> None: ...

    def play(self, setup: Setup, games: Sequence[Game] = (), save: Save | None = None) -> None: ...

    def restore(self, save: Save, *, paused: bool = False) -> None: ...

    def reopen(self, scene: Scene) -> None: ...
    def open_linked(self) -> None: ...
    def next_puzzle(self, puzzle_id: str) -> None: ...

    def watch(self, replays: Sequence[Replay], leave: Callable[[], None] | None = None) -> None: ...

    def review(self, replay: Replay, leave: Callable[[], None] | None = None) -> None: ...

    @property
    def learn(self) -> Way[Learning]: ...
    @property
    def compete(self) -> Way[Competing]: ...

    def wait(
        self,
        steps: Iterator[int],
        total: int,
        done: Callable[[], None],
        label: str,
        cancel: Callable[[], None] | None = None,
    ) -> None: ...


class Scene(Controls):
    """It gets all of the input. Even with nothing to move it wants every action, or a late arrow
    key would scroll the post around an embed. Its `listeners` hear when there is more to draw.
    """

    def __init__(self, go: Navigation, screen: Screen) -> None:
        self.go = go
        self.screen = screen
        self.mode: str | None = None
        # Whether it only waits for the next scene, so that a notice is meant for that one.
        self.is_passing = screen is Screen.RESTORING
        self.listeners: list[Callable[[], None]] = []

    @property
    def games(self) -> Sequence[Game]:
        """The player's own comes first."""
        return ()

    @property
    def is_first_attempt(self) -> bool:
        """Whether it is the Daily that counts: see `attempts.py`."""
        return False

    def details(self) -> dict[str, object]:
        """What `fourfold.state()` has besides the screen and the games."""
        return {}

    def bindings(self, own: Bindings) -> Bindings:
        return own

    def open(self) -> None:
        """Its screen is listening by now."""

    def close(self) -> None:
        """Another scene is about to open."""

    def pause(self) -> None:
        pass

    def lose_focus(self) -> None:
        self.pause()

    def leave_view(self) -> None:
        """Its tab is hidden, or the post around it has been scrolled away."""
        self.pause()

    def enter_view(self) -> None:
        pass

    def resume(self) -> None:
        pass

    def back(self) -> None:
        """The browser's Back button."""
        self.pause() if self.screen in IN_PLAY else self.go.title()

    def restart(self) -> None:
        """Give up what is under way, and begin it again."""
        self.go.new_game()

    def new_game(self) -> None:
        """Begin again, and leave any saved game as it is."""
        self.restart()

    def settings_changed(self) -> None:
        pass

    def changed(self) -> None:
        for listener in self.listeners:
            listener()
