"""One game's board, mounted in an element: its well, its numbers and its effects."""

from __future__ import annotations

from collections.abc import Sequence

import js

from tetris import Game
from tetris.events import Event, Locked
from tetris.geometry.board import Cell

from ...binding.callbacks import Callbacks
from ...binding.dom import Element, make, set_style
from ...binding.timing import now
from ..browser.look import Look
from ..cues import call_outs
from ..texts import Texts
from ..view.effects import Effects
from ..view.stats import Stats, usual_figures
from .well import Well

DANGER = 0.8  # of the field's height


class BoardView:
    """Fills `host`, and follows its size and the settings until `callbacks` is closed."""

    def __init__(
        self,
        callbacks: Callbacks,
        host: Element,
        game: Game,
        look: Look,
        texts: Texts,
        *,
        figures: Sequence[str] = (),
    ) -> None:
        self.game, self._texts = game, texts
        self._well = well = Well(callbacks, host, game.rules)
        self._find = find = well.find
        names = figures or usual_figures(game)
        shown = {name: Figure(find(".stats"), name, texts(f"board.{name}")).show for name in names}
        self._stats = Stats(shown, game, texts)
        self.show_pace(())
        self.effects = Effects(game.rules, now)
        self._create, self._add_flash = js.document.createElement, find(".effects").append
        for kind in ("animationend", "animationcancel"):
            for parent in (find(".effects"), find(".call-outs")):
                callbacks.on(parent, kind, lambda event: event.target.remove())
        self._in_danger = False
        self._waiting = 0
        self._hint: Sequence[Cell] = ()
        well.follow(look, lambda: self.follow(self.game))

    def follow(self, game: Game) -> None:
        """Show another game of the same rules."""
        self.game, self._stale = game, True
        self.draw(still=True)

    def show_pace(self, best_splits_ms: Sequence[int]) -> None:
        """Against when a best game cleared each line. With none, there is no such figure."""
        self._stats.best_splits_ms = best_splits_ms
        if pace := self._find(".pace"):
            pace.parentElement.hidden = not best_splits_ms

    def show_hint(self, cells: Sequence[Cell]) -> None:
        if cells != self._hint:
            self._hint, self._stale = cells, True
            self.draw()

    def notice(self, event: Event, *, effects: bool = True) -> None:
        """Every change to a game comes with an event, so without one the canvases can rest.

        An effect is an element with a CSS animation, so it costs Python no frames.
        """
        self._stale = True
        if effects and isinstance(event, Locked) and (words := call_outs(event.clear, self._texts)):
            self._find(".call-outs").replaceChildren(make("div", *(make("p", w) for w in words)))
        if effects and (theme := self._well.theme) and theme.motion:
            for kind, x, y, width, height, colour in self.effects.flashes(
                event, self._well.painter
            ):
                flash = self._create("div")  # five at each lock, so with few calls each
                flash.className = kind
                flash.style = f"--x:{x};--y:{y};--width:{width};--height:{height};--colour:{colour}"
                self._add_flash(flash)

    def draw(self, *, still: bool = False) -> None:
        """With `still`, no frame will follow, so the numbers show their exact values."""
        game = self.game
        self._stats.show_running(game, still)
        if not self._stale:
            return
        self._stale = False
        self._stats.show_totals(game)
        field, held = self._well.painter.field(game, self._hint), [game.held] if game.held else []
        self._well.show(field, held, game.previews, game.can_hold)
        if self._waiting != (waiting := min(sum(game.waiting), game.rules.height)):
            self._waiting = waiting
            set_style(self._find(".meter"), rows=waiting)
        if self._in_danger != (game.board.height >= DANGER * game.rules.height):
            self._in_danger = self._well.root.classList.toggle("danger")

    @property
    def idle_ms(self) -> int:
        """For how long what is drawn stays true, if nothing happens in the game."""
        return 0 if self._stale else self._stats.idle_ms(self.game)

    @property
    def cell_size(self) -> float:
        return self._well.cell_size


class Figure:
    """One number. Its element is touched only when its text changes."""

    def __init__(self, parent: Element, name: str, label: str) -> None:
        self._element = make("span", "")
        self._node = self._element.firstChild  # changing its text is cheaper than replacing it
        value = make("dd", self._element, class_=name)
        parent.append(make("div", make("dt", label, class_="label"), value))
        self._text = ""

    def show(self, text: str) -> None:
        if text != self._text:
            if len(text) != len(self._text):
                set_style(self._element, characters=len(text))
            self._node.data = self._text = text
