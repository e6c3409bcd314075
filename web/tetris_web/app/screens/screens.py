"""Puts up the screen for each scene. Each is imported when first wanted, as the scenes are."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from tetris import Game, Replay

from ...binding.audio import Audio
from ...binding.callbacks import Callbacks
from ...binding.dom import Element, by_id
from ..browser.look import Look
from ..scenes.scene import Screen
from ..stored.settings import Preferences
from ..texts import Texts
from .shell import announce, show_screen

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
        notify: Callable[[str], None],
        share: Callable[[Replay], None],
    ) -> None:
        self._look, self._audio, self._preferences, self._texts = look, audio, preferences, texts
        self._key_label, self._notify, self._share = key_label, notify, share
        self._callbacks = Callbacks()  # of the screen that is up

    def notify(self, text: str) -> None:
        self._notify(text)

    def title(self, scene: Title) -> None:
        from .title import TitleScreen

        self._callbacks.close()
        TitleScreen(self._callbacks, scene, self._preferences, self._key_label, self._texts)
        show_screen(Screen.READY)

    def waiting(self, scene: Waiting) -> None:
        def draw() -> None:
            show_screen(Screen.RESTORING)
            by_id("restored").value = scene.share

        self._callbacks.close()
        self._callbacks.on_click("cancel", scene.go.title)
        by_id("restored").labels.item(0).textContent = scene.label
        scene.listeners.append(draw)

    def solo(self, scene: Solo) -> None:
        self._callbacks.close()
        self._game(scene, [by_id("stage")])

    def puzzle(self, scene: PuzzleAttempt | FreePlay) -> None:
        from .seats import puzzle_seat

        self._callbacks.close()
        self._game(scene, [puzzle_seat(self._callbacks, scene)], figures=["lines"])

    def versus(self, scene: Versus) -> None:
        from .seats import versus_seats

        self._callbacks.close()
        hosts = versus_seats(self._callbacks, scene, self._key_label, self._texts)
        self._game(scene, hosts, figures=["attack", "lines", "time"])

    def viewer(self, scene: Viewer) -> None:
        from .animation import Animation
        from .viewer import ViewerBar

        def share() -> None:
            scene.pause()
            self._share(scene.replay)

        self._callbacks.close()
        by_id("mode-name").textContent = scene.name
        ViewerBar(self._callbacks, scene, share, self._texts)
        show_screen(Screen.WATCHING)
        announce(scene.name)
        view = self._board(by_id("stage"), scene.games[0])
        animation = Animation(self._callbacks, scene.driver, [view], self._audio)
        animation.every_frame, animation.audible = True, lambda side: scene.audible

    def pages(self, scene: Pages) -> None:
        from .pages import PagesScreen

        self._callbacks.close()
        by_id("mode-name").textContent = ""
        show_screen(Screen.PAGES)
        PagesScreen(self._callbacks, scene, self._look, self._texts)

    def bot_show(self, scene: BotShow) -> None:
        from .animation import Animation
        from .bot_show import add_show_bar
        from .seats import named_seats

        self._callbacks.close()
        by_id("mode-name").textContent = scene.name
        add_show_bar(self._callbacks, scene, self._texts)
        show_screen(Screen.WATCHING)
        hosts, figures = [by_id("stage")], ["score", "lines", "pieces"]
        if len(scene.games) == 2:
            hosts, figures[0] = named_seats(self._callbacks, by_id("stage"), scene.names), "attack"
        views = [
            self._board(*seat, figures=figures) for seat in zip(hosts, scene.games, strict=True)
        ]
        Animation(self._callbacks, scene.driver, views, self._audio).audible = lambda side: not side

    def _game(self, scene: Solo, hosts: Sequence[Element], **shown: Any) -> None:
        from .game import GameScreen

        show_screen(Screen.PAUSED)  # for the boards to have a size
        views = [self._board(*seat, **shown) for seat in zip(hosts, scene.games, strict=True)]
        GameScreen(self._callbacks, scene, views, self._audio, self._preferences, self._texts)
        self._callbacks.on_click("share", lambda: self._share(scene.game.replay()))

    def _board(self, host: Element, game: Game, **shown: Any) -> BoardView:
        from .board import BoardView

        return BoardView(self._callbacks, host, game, self._look, self._texts, **shown)
