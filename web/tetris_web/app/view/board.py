"""One game's board, mounted in an element: field, hold, next and numbers."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import js

from tetris import Game
from tetris.events import Event
from tetris.geometry.board import Cell

from ..browser.callbacks import Callbacks
from ..browser.dom import Element, by_id, set_style
from ..texts import Texts
from .canvases import Field, Tray
from .effects import Effects
from .layout import Layout, fit
from .picture import Appearance, Painter, Style
from .stats import Stats

DANGER = 0.8  # of the field's height


class BoardView:
    """Fills `host`, and follows its size until `close`. Any number can share a page."""

    def __init__(
        self,
        host: Element,
        game: Game,
        texts: Texts,
        appearance: Appearance,
        best_splits_ms: Sequence[int] = (),
        figures: Sequence[str] = (),
    ) -> None:
        self._host = host
        self._game = game
        self._root = by_id("board-template").content.firstElementChild.cloneNode(True)
        self._find = self._root.querySelector
        self._find(".hold").hidden = not game.rules.hold
        self._find(".next").hidden = not game.rules.previews
        host.append(self._root)

        self._callbacks = Callbacks()
        self._callbacks.at_close(lambda: self._root.remove())
        self._stats = Stats(self._find(".stats"), game, texts, best_splits_ms, figures)
        self.effects = Effects(self._callbacks, self._root, game.rules, texts)
        self._in_danger = False
        self._waiting = 0
        self._hint: Sequence[Cell] = ()
        self._paint_with(appearance)
        self._callbacks.on_resize(host, self._resize)

    def restyle(self, appearance: Appearance) -> None:
        if appearance != self._painter.appearance:
            self._paint_with(appearance)

    def _paint_with(self, appearance: Appearance) -> None:
        self._painter: Painter = Painter(self._game.rules, appearance)
        self._layout: Layout | None = None
        self._resize()

    def follow(self, game: Game) -> None:
        """Show another game of the same rules."""
        self._game, self._stale = game, True
        self.draw(still=True)

    def show_hint(self, cells: Sequence[Cell]) -> None:
        self._hint, self._stale = cells, True

    def notice(self, events: Iterable[Event]) -> None:
        """Every change to a game comes with an event, so without one the canvases can rest."""
        for event in events:
            self._stale = True
            self.effects.show(event, self._painter)

    def draw(self, *, still: bool = False) -> None:
        """With `still`, no frame will follow, so the numbers show their exact values."""
        game = self._game
        self._stats.show_running(game, still)
        if not self._stale:
            return
        self._stale = False
        self._stats.show_totals(game)
        self._field.show(self._painter.field(game, self._hint))
        self._next.show(game.previews, Style.SOLID, self._painter)
        held = [game.held] if game.held else []
        self._hold.show(held, Style.SOLID if game.can_hold else Style.SPENT, self._painter)
        if self._waiting != (waiting := min(sum(game.waiting), game.rules.height)):
            self._waiting = waiting
            set_style(self._find(".meter"), rows=waiting)
        if self._in_danger != (game.board.height >= DANGER * game.rules.height):
            self._in_danger = self._root.classList.toggle("danger")

    @property
    def idle_ms(self) -> int:
        """For how long what is drawn stays true, if nothing happens in the game."""
        return 0 if self._stale else self._stats.idle_ms(self._game)

    def close(self) -> None:
        self._callbacks.close()

    def _resize(self) -> None:
        rules, width, height = self._game.rules, self._host.clientWidth, self._host.clientHeight
        largest = self._painter.appearance.square_size
        layout = fit(rules, width, height, js.devicePixelRatio, largest)
        if layout == self._layout:
            return
        self._layout = layout
        self.cell_size = cell = layout.cell / layout.ratio
        set_style(
            self._root,
            cell=f"{cell}px",
            side=f"{layout.side}px",
            sky=f"{cell * layout.sky_rows}px",
            field_height=f"{cell * (rules.height + layout.sky_rows)}px",
        )
        self._root.classList.toggle("miniature", not layout.side)
        self._field = Field(self._find(".field"), rules, layout)
        self._hold = Tray(self._find(".hold canvas"), rules, layout, slots=1)
        self._next = Tray(self._find(".next canvas"), rules, layout, slots=rules.previews)
        self._stale = True
        self.draw(still=True)
