"""One game's board, mounted in an element: field, hold, next and numbers."""

from __future__ import annotations

from collections.abc import Iterable

import js

from tetris import Game
from tetris.events import Event

from ..browser.callbacks import Callbacks
from ..browser.dom import Element, by_id, set_style
from ..site_data import Site
from .canvases import Field, Tray
from .effects import Effects
from .layout import Layout, fit
from .picture import Painter, Style
from .stats import Stats


class BoardView:
    """Fills `host`, and follows its size until `close`. Any number can share a page."""

    def __init__(self, host: Element, game: Game, site: Site) -> None:
        self._host = host
        self._site = site
        self._game = game
        self._root = by_id("board-template").content.firstElementChild.cloneNode(True)
        self._find = self._root.querySelector
        self._find(".hold").hidden = not game.rules.hold
        self._find(".next").hidden = not game.rules.previews
        host.append(self._root)

        self._callbacks = Callbacks()
        self._callbacks.at_close(self._root.remove)
        self._painter = Painter(game.rules, site.colours)
        self._stats = Stats(self._root, game, site.texts)
        self._effects = Effects(self._callbacks, self._find(".effects"), game.rules, self._painter)
        self._layout: Layout | None = None
        self._stale = True
        self._resize()
        self._callbacks.on_resize(host, self._resize)

    def notice(self, events: Iterable[Event]) -> None:
        """Every change to a game comes with an event, so without one the canvases can rest."""
        self._stale = True
        for event in events:
            self._effects.show(event)

    def draw(self, *, still: bool = False) -> None:
        """With `still`, no frame will follow, so the score skips its count up."""
        game = self._game
        self._stats.show(game, still)
        if self._stale:
            self._stale = False
            self._field.show(self._painter.field(game))
            self._next.show(game.previews, Style.SOLID, self._painter)
            held = [game.held] if game.held else []
            self._hold.show(held, Style.SOLID if game.can_hold else Style.SPENT, self._painter)

    def close(self) -> None:
        self._callbacks.close()

    def _resize(self) -> None:
        rules, width, height = self._game.rules, self._host.clientWidth, self._host.clientHeight
        layout = fit(rules, width, height, js.devicePixelRatio, self._site.square_size)
        if layout == self._layout:
            return
        self._layout = layout
        cell = layout.cell / layout.ratio
        set_style(
            self._root,
            cell=f"{cell}px",
            side=f"{layout.side}px",
            sky=f"{cell * layout.sky_rows}px",
            field_height=f"{cell * (rules.height + layout.sky_rows)}px",
        )
        self._field = Field(self._find(".field"), rules, layout)
        self._hold = Tray(self._find(".hold canvas"), rules, layout, slots=1)
        self._next = Tray(self._find(".next canvas"), rules, layout, slots=rules.previews)
        self._stale = True
        self.draw()
