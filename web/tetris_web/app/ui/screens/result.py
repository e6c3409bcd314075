"""Draws the card at the end of a game."""

from __future__ import annotations

from ....binding.callbacks import Callbacks
from ....binding.dom import Element, by_id, make
from ...shell.texts import Texts
from ..result import Card, Chart
from ..stats import side_of
from .elements import button

BLANK = Card("", "", "")


def draw_card(callbacks: Callbacks, card: Card, before: Card | None, texts: Texts) -> None:
    """It comes in stages, as the history and the review answer, so only what is new is drawn."""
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
        by_id("result-figures").replaceChildren(*(_figure(*each) for each in card.stats.items()))
    if not before or card.splits != old.splits:
        splits = (
            _figure(lines, time, make("small", by, class_=side_of(by)))
            for lines, time, by in card.splits
        )
        by_id("result-splits").replaceChildren(*splits)
    if not before or card.chart != old.chart:
        clears = [make("li", f"{name} ", make("b", f"×{n}")) for name, n in card.clears.items()]
        by_id("result-review").replaceChildren(
            *([_chart(card.chart, texts)] if card.chart else []),
            *([make("ul", *clears, class_="clears")] if clears else []),
            *(button(callbacks, label, action) for label, action in card.buttons.items()),
        )
    if not before:
        by_id("again").textContent = card.again_label or texts("result.again")
        by_id("again").className = "" if card.next else "primary"
        for name, label in (("next", card.next_label), ("challenge", card.challenge_label)):
            by_id(name).textContent, by_id(name).hidden = label, not label


def _figure(label: str, *value: Element | str) -> Element:
    return make("div", make("dt", label, class_="label"), make("dd", *value))


def _chart(chart: Chart, texts: Texts) -> Element:
    """The bars are the layers of one background, which is far quicker than an element for each."""
    bars, count = make("div", class_="bars", role="img"), len(chart.speeds)
    bars.setAttribute("aria-label", "; ".join(texts.number(speed, 1) for speed in chart.speeds))
    places = ((n / (count - 1), speed / chart.top) for n, speed in enumerate(chart.speeds))
    bars.style.background = ",".join(
        f"var(--bar) {x:.2%} 100% / {0.86 / count:.2%} {high:.1%} no-repeat" for x, high in places
    )
    return make(
        "figure",
        make("figcaption", texts("result.pace")),
        make("div", make("span", str(chart.top)), make("span", "0"), class_="up"),
        bars,
        make("div", *(make("span", time) for time in chart.times), class_="along"),
        class_="chart",
    )
