"""Draws the card at the end of a game."""

from __future__ import annotations

from collections.abc import Sequence

from ...binding.callbacks import Callbacks
from ...binding.dom import Element, by_id, make, set_style
from ..scenes.result import Card
from ..texts import Texts
from .elements import button


def draw_card(callbacks: Callbacks, card: Card, texts: Texts) -> None:
    by_id("result-heading").textContent = card.heading
    by_id("result-headline").textContent = card.headline
    by_id("result-note").textContent = card.note
    figures = (
        make("div", make("dt", label, class_="label"), make("dd", value))
        for label, value in card.figures.items()
    )
    by_id("result-figures").replaceChildren(*figures)
    clears = [make("li", f"{name} ", make("b", f"×{n}")) for name, n in card.clears.items()]
    by_id("result-review").replaceChildren(
        *([_chart(card.pace, texts)] if card.pace else []),
        *([make("ul", *clears, class_="clears")] if clears else []),
        *(button(callbacks, label, action) for label, action in card.buttons.items()),
    )


def _chart(pace: Sequence[float], texts: Texts) -> Element:
    peak = max(pace)
    bars = [make("span") for _ in pace]
    for bar, speed in zip(bars, pace, strict=True):
        set_style(bar, share=speed / peak if peak else 0)
    values = "; ".join(texts.number(speed, 1) for speed in pace)
    return make(
        "figure",
        make("div", *bars, class_="bars", role="img", aria_label=values),
        make("figcaption", texts("result.pace", peak=texts.number(peak, 1)), class_="quiet"),
    )
