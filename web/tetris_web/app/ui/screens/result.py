"""Draws the card at the end of a game."""

from __future__ import annotations

from ....binding.callbacks import Callbacks
from ....binding.dom import Element, by_id, make
from ...shell.texts import Texts
from ..result import Card, Chart
from ..stats import side_of
from .elements import buttons
from .parts import Parts

BLANK = Card("", "", "")


def draw_card(callbacks: Callbacks, card: Card, before: Card | None, texts: Texts) -> None:
    """Draw what is new since `before`. A card comes in stages, as the history and review answer."""
    old = before or BLANK
    if not before or card[:3] != old[:3] or card.margin != old.margin:
        by_id("result-heading").textContent = card.heading
        by_id("result-headline").textContent = card.headline
        by_id("result-note").textContent = card.note
        by_id("result-margin").textContent = card.margin
        by_id("over").classList.toggle("best", card.is_best)
    if not before or card.warning != old.warning:
        by_id("result-warning").textContent = card.warning
    by_id("over").classList.toggle("detailed", bool(card.stats or card.splits or card.buttons))
    if not before or card.stats != old.stats:
        by_id("result-figures").replaceChildren(*(_stat(*each) for each in card.stats.items()))
    if not before or card.splits != old.splits:
        splits = (
            _stat(lines, time, make("small", by, class_=side_of(by)))
            for lines, time, by in card.splits
        )
        by_id("result-splits").replaceChildren(*splits)
    if not before or card.chart != old.chart:
        clears = [make("li", f"{name} ", make("b", f"×{n}")) for name, n in card.clears.items()]
        by_id("result-review").replaceChildren(
            *([_chart(card.chart, texts)] if card.chart else []),
            *([make("ul", *clears, class_="clears")] if clears else []),
            *buttons(callbacks, card.buttons),
        )
    if not before:
        by_id("again").textContent = card.again_label or texts("result.again")
        by_id("again").className = "" if card.next else "primary"
        for name, label in (("next", card.next_label), ("challenge", card.challenge_label)):
            by_id(name).textContent, by_id(name).hidden = label, not label


def _stat(label: str, *value: Element | str) -> Element:
    parts = Parts("result-stat", label=label)
    parts["value"].append(*value)
    return parts.content


def _chart(chart: Chart, texts: Texts) -> Element:
    """Make the chart of pace. Its bars are one background, which is far quicker than elements."""
    parts = Parts("result-chart", top=str(chart.top))
    parts["times"].append(*(make("span", time) for time in chart.times))
    bars, count = parts["bars"], len(chart.speeds)
    bars.setAttribute("aria-label", "; ".join(texts.number(speed, 1) for speed in chart.speeds))
    places = ((n / (count - 1), speed / chart.top) for n, speed in enumerate(chart.speeds))
    bars.style.background = ",".join(
        f"var(--bar) {x:.2%} 100% / {0.86 / count:.2%} {high:.1%} no-repeat" for x, high in places
    )
    return parts.content
