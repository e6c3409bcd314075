"""Where boards go on the stage: one under a bar, or two side by side."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from tetris import Game

from ....binding.callbacks import Callbacks
from ....binding.dom import Element, by_id, make
from ...shell.browser.page import Page
from .board import BoardView


def seat_under(callbacks: Callbacks, bar: Element) -> Element:
    _add(callbacks, by_id("stage"), make("div", bar, host := make("div"), class_="puzzle"))
    return host


def named_seats(callbacks: Callbacks, stage: Element, names: Iterable[str]) -> list[Element]:
    """Lay out two seats over their names. Where there is no room, the second is a miniature."""
    return two_seats(callbacks, stage, (make("p", name, class_="label") for name in names), "two")


def two_seats(
    callbacks: Callbacks, stage: Element, captions: Iterable[Element], kind: str
) -> list[Element]:
    stage.className = kind
    callbacks.at_close(lambda: stage.removeAttribute("class"))
    hosts = [make("div"), make("div")]
    for host, caption in zip(hosts, captions, strict=True):
        _add(callbacks, stage, make("div", host, caption, class_="seat"))
    return hosts


def watched_boards(
    page: Page, games: Sequence[Game], names: Sequence[str], alone: Sequence[str] | None = None
) -> list[BoardView]:
    """Put up one board with the stats `alone`, or a match's two over their `names`."""
    callbacks, hosts, stats = page.screen, [by_id("stage")], alone
    if len(games) > 1:
        hosts, stats = named_seats(callbacks, by_id("stage"), names), ["attack", "lines", "pieces"]
    return [
        BoardView(callbacks, host, game, page.theme, page.app.texts, stats=stats)
        for host, game in zip(hosts, games, strict=True)
    ]


def _add(callbacks: Callbacks, stage: Element, seat: Element) -> None:
    stage.append(seat)
    callbacks.at_close(lambda: seat.remove())
