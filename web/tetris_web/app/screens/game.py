"""A game's screens: the countdown, the boards, the pause screen, and the way to the result."""

from __future__ import annotations

from collections.abc import Sequence

from tetris.events import Held, Locked, Redone, Undone
from tetris.session import Happened, Person

from ...binding.audio import Audio
from ...binding.callbacks import Callbacks
from ...binding.dom import DomEvent, by_id, closest
from ...binding.swipes import Swipes
from ..browser.touch import is_touch_screen, show_buttons_for, vibrate
from ..notices import Notices
from ..scenes.result import Card
from ..scenes.scene import Screen
from ..scenes.solo import Solo
from ..stored.settings import Preferences
from ..texts import Texts
from .animation import Animation
from .board import BoardView
from .result import draw_card
from .shell import announce, focus, show_backdrop, show_screen

CLEAR_BUZZ_MS = 25
NEW_POSITION = frozenset({Locked, Held, Undone, Redone})


class GameScreen:
    def __init__(
        self,
        callbacks: Callbacks,
        scene: Solo,
        views: Sequence[BoardView],
        audio: Audio,
        preferences: Preferences,
        texts: Texts,
        notices: Notices,
    ) -> None:
        self._callbacks, self._scene, self._own = callbacks, scene, views[0]
        self._audio, self._preferences, self._texts = audio, preferences, texts
        self._notices = notices
        self._screen: Screen | None = None
        self._count, self._announced = 0, ""
        self._card: Card | None = None
        by_id("mode-name").textContent = by_id("paused-mode").textContent = scene.name
        by_id("finish").hidden = scene.game.rules.top_out
        show_buttons_for(scene.game.rules)
        by_id("hint").hidden = not scene.game.rules.undo
        callbacks.at_close(lambda: by_id("hint").setAttribute("hidden", ""))

        people = [isinstance(player, Person) for player in scene.round.players]
        for view, is_person in zip(views, people, strict=True):
            view.effects.is_rival = not is_person
        Animation(callbacks, scene.driver, views, audio).audible = people.__getitem__
        Swipes(callbacks, by_id("stage"), self._own.field, scene.driver, self._gesture_size)
        clicks = {"pause": scene.pause, "finish": scene.finish, "watch": scene.watch}
        clicks |= {"review": scene.review, "hint": self._hint, "next": self._next}
        clicks |= {"share": scene.share, "challenge": scene.challenge}
        clicks |= dict.fromkeys(("restart", "again"), scene.restart)
        clicks |= dict.fromkeys(("quit", "menu"), scene.go.title)
        for element_id, action in clicks.items():
            callbacks.on_click(element_id, action)
        callbacks.on(by_id("paused"), "click", self._tapped_while_paused)
        callbacks.on(by_id("game"), "pointerdown", self._touched)
        scene.driver.listeners.append(self._outdate_notice)
        callbacks.at_close(lambda: scene.driver.listeners.remove(self._outdate_notice))
        if is_touch_screen():
            scene.driver.listeners.append(self._buzz)
            callbacks.at_close(lambda: scene.driver.listeners.remove(self._buzz))
            self._offer_gestures()
        if scene.faults:
            self._own.stats.faults = scene.faults.count
        scene.listeners.append(self._draw)
        show_backdrop(scene.game.level)
        self._level = scene.game.level

    def _draw(self) -> None:
        scene = self._scene
        by_id("restarting").hidden = not scene.restart_source
        by_id("over").classList.toggle("guarded", scene.ignores_presses)
        if scene.card and scene.card is not self._card:
            if scene.card.is_best and self._card and not self._card.is_best:
                self._audio.play("best")
            draw_card(self._callbacks, scene.card, self._card, self._texts)
            self._card = scene.card
        if scene.game.level != self._level:
            self._level = scene.game.level
            show_backdrop(self._level)
        by_id("countdown").classList.toggle("words", scene.waits_for_bot)
        if scene.waits_for_bot:
            by_id("countdown").textContent = self._texts("versus.waiting")
        if scene.screen is not self._screen:
            self._screen = scene.screen
            show_screen(scene.screen)
            self._audio.play_music(scene.screen is Screen.PLAYING)
        if scene.count != self._count:
            self._count = scene.count
            if scene.count:
                by_id("countdown").textContent = str(scene.count)
            if scene.screen is not Screen.PAUSED and not scene.waits_for_bot:
                self._audio.play("tick" if scene.count else "go")
        if scene.announcement != self._announced:
            announce(scene.announcement)
            self._announced = scene.announcement
        if scene.hint_cells:
            self._notices.withdraw(self._texts("game.first_hint"))
        self._own.show_hint(scene.hint_cells)
        self._own.show_pace(scene.best_splits_ms)

    def _outdate_notice(self, happened: Happened) -> None:
        """A hint's words, or a search's answer, hold only for the position that they were for."""
        if self._notices.text and any(not s and type(e) in NEW_POSITION for s, e in happened):
            self._notices.withdraw()

    def _hint(self) -> None:
        self._scene.hint()
        focus(self._scene.screen)  # or the next Space would press this button again

    def _next(self) -> None:
        self._scene.confirm()

    def _touched(self, event: DomEvent) -> None:
        self._scene.by_touch |= event.pointerType != "mouse"

    def _offer_gestures(self) -> None:
        """Once, above the board, while the game goes on."""

        def choose(**changes: str) -> None:
            classes.remove("offering")
            self._preferences.change(gestures_offered=True, **changes)
            focus(self._scene.screen)

        settings, classes = self._preferences.now, by_id("game").classList
        if not settings.gestures_offered and settings.touch == "buttons":
            classes.add("offering")
            self._callbacks.on_click("use-gestures", lambda: choose(touch="gestures"))
            self._callbacks.on_click("keep-buttons", choose)
            self._callbacks.at_close(lambda: choose() if classes.contains("offering") else None)

    def _tapped_while_paused(self, event: DomEvent) -> None:
        if not closest(event, ".choices"):
            self._scene.resume()

    def _gesture_size(self) -> float:
        return self._own.cell_size if self._preferences.now.touch == "gestures" else 0

    def _buzz(self, happened: Happened) -> None:
        if any(not side and isinstance(event, Locked) and event.rows for side, event in happened):
            vibrate(CLEAR_BUZZ_MS, self._preferences)
