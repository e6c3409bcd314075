"""Puts up the screen for each scene. Each is imported when first wanted, as the scenes are."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from tetris import Game

from ...binding.audio import Audio
from ...binding.callbacks import Callbacks
from ...binding.dom import Element, by_id
from ..browser.look import Look
from ..notices import Notices
from ..scenes.scene import Screen
from ..stored.settings import Preferences
from ..texts import Texts
from .shell import announce, hand_keys_back, show_backdrop, show_screen

if TYPE_CHECKING:
    from ..scenes.bot_show import BotShow
    from ..scenes.free_play import FreePlay
    from ..scenes.pages import Pages
    from ..scenes.puzzle import PuzzleAttempt
    from ..scenes.solo import Solo
    from ..scenes.title import Title
    from ..scenes.versus import Versus
    from ..scenes.viewer import Viewer
    from ..scenes.waiting import Waiting
    from .board import BoardView


class Screens:
    def __init__(
        self,
        *,
        look: Look,
        audio: Audio,
        preferences: Preferences,
        texts: Texts,
        key_label: Callable[[str], str],
        notices: Notices,
    ) -> None:
        self._look, self._audio, self._preferences, self._texts = look, audio, preferences, texts
        self._key_label, self.notices = key_label, notices
        self.callbacks = Callbacks()  # of the screen that is up
        self.stage = Callbacks()  # of its boards, which may outlast it
        self._staged: object = None
        self.views: list[BoardView] = []

    def notify(self, text: str) -> None:
        self.notices.show(text)

    def title(self, scene: Title) -> None:
        from .title import TitleScreen

        self.clear()
        TitleScreen(self.callbacks, scene, self._preferences, self._key_label, self._texts)
        show_screen(Screen.READY)

    def waiting(self, scene: Waiting) -> None:
        def draw() -> None:
            show_screen(Screen.RESTORING)
            by_id("restored").value = scene.share

        self.clear()
        self.callbacks.on_click("cancel", scene.cancel)
        by_id("restored").labels.item(0).textContent = scene.label
        scene.listeners.append(draw)

    def solo(self, scene: Solo) -> None:
        from ..view.stats import LIVE_FIGURES, usual_figures

        figures = [*LIVE_FIGURES] * scene.shows_live_figures + usual_figures(scene.game)
        self.game(scene, lambda: [by_id("stage")], figures, alike="solo")

    def race(self, scene: Solo) -> None:
        """Beside a recorded game. The lead changes with either, so it is drawn after both."""
        from ..view.stats import lead, usual_figures
        from .seats import named_seats

        def seats() -> list[Element]:
            return named_seats(self.stage, by_id("stage"), scene.names)

        def show_leads(happened: object) -> None:
            for view, other in zip(self.views, scene.games[::-1], strict=True):
                view.stats.show_given("lead", lead(view.game, other, self._texts))

        figures = [
            name for name in usual_figures(scene.game) if name not in ("pace", "level", "pieces")
        ]
        self.game(scene, seats, ["lead", *figures], alike=scene.names)
        show_leads(None)
        scene.driver.listeners.append(show_leads)
        self.callbacks.at_close(lambda: scene.driver.listeners.remove(show_leads))

    def puzzle(self, scene: PuzzleAttempt | FreePlay) -> None:
        from .seats import puzzle_seat

        self.game(scene, lambda: [puzzle_seat(self.stage, scene)], ["lines"], alike=scene)

    def versus(self, scene: Versus) -> None:
        from .seats import versus_seats

        def seats() -> list[Element]:
            return versus_seats(self.stage, scene, self._key_label, self._texts)

        alike = scene.shared_keys if scene.two_people else scene.names
        self.game(scene, seats, ["attack", "tally" if scene.is_series else "lines", "time"], alike)
        for view, tally in zip(self.views, scene.tallies, strict=True):
            view.stats.show_given("tally", tally)

    def viewer(self, scene: Viewer) -> None:
        from .animation import Animation
        from .viewer import ViewerBar

        self.clear()
        by_id("mode-name").textContent = scene.name
        hand_keys_back(self.callbacks)
        show_backdrop(1)
        ViewerBar(self.callbacks, scene, self._texts)
        show_screen(Screen.WATCHING)
        announce(scene.name)
        views = self._watched(
            scene.games, [self._texts("viewer.player"), self._texts("viewer.rival")]
        )
        animation = Animation(self.callbacks, scene.driver, views, self._audio)
        animation.every_frame, animation.audible = True, lambda side: scene.audible and not side

    def pages(self, scene: Pages) -> None:
        from .pages import PagesScreen

        self.clear()
        by_id("mode-name").textContent = ""
        show_screen(Screen.PAGES)
        hand_keys_back(self.callbacks)
        PagesScreen(self.callbacks, scene, self._look, self._texts)

    def bot_show(self, scene: BotShow) -> None:
        from .animation import Animation
        from .bot_show import add_show_bar

        self.clear()
        by_id("mode-name").textContent = scene.name
        hand_keys_back(self.callbacks)
        add_show_bar(self.callbacks, scene, self._texts)
        show_screen(Screen.WATCHING)
        views = self._watched(scene.games, scene.names, ["score", "lines", "pieces"])
        Animation(self.callbacks, scene.driver, views, self._audio).audible = lambda side: not side

    def game(
        self, scene: Solo, seats: Callable[[], list[Element]], figures: list[str], alike: object
    ) -> None:
        """The boards stay up for the next game, if that is `alike` and has the same rules."""
        from .game import GameScreen

        staged = alike, figures, [game.rules for game in scene.games]
        if staged == self._staged:
            self.callbacks.close()
            for view, game in zip(self.views, scene.games, strict=True):
                view.follow(game)
        else:
            self.clear()
            hosts = seats()
            show_screen(Screen.PAUSED)  # for the boards to have a size
            self.views = [self._board(*s, figures) for s in zip(hosts, scene.games, strict=True)]
            self._staged = staged
        parts = self._audio, self._preferences, self._texts, self.notices
        GameScreen(self.callbacks, scene, self.views, *parts)

    def _watched(
        self, games: Sequence[Game], names: Sequence[str], alone: Sequence[str] | None = None
    ) -> list[BoardView]:
        """One board with the figures `alone`, or a match's two over their `names`."""
        from .seats import named_seats

        if len(games) == 1:
            return [self._board(by_id("stage"), games[0], alone)]
        seats = zip(named_seats(self.callbacks, by_id("stage"), names), games, strict=True)
        return [self._board(*seat, ["attack", "lines", "pieces"]) for seat in seats]

    def _board(self, host: Element, game: Game, figures: Sequence[str] | None = None) -> BoardView:
        from .board import BoardView

        return BoardView(self.stage, host, game, self._look, self._texts, figures=figures)

    def clear(self) -> None:
        self.callbacks.close()
        self.stage.close()
        self._staged, self.views = None, []
