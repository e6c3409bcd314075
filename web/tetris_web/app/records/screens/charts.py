"""A trend as a chart: a dot for each game, a line for their average, and a rule at the best."""

from __future__ import annotations

from collections.abc import Callable

from ....binding.dom import Element, make
from ...shell.texts import Texts
from ...ui.screens.elements import drawing
from ..progress import RECENT, Trend

WIDTH, HEIGHT, MARGIN = 1000, 100, 14


def chart(trend: Trend, date: Callable[[int], str], texts: Texts) -> Element:
    """Its words say what it shows: the summary to everyone, and the latest values to a reader."""
    (low, high), last = trend.axis, len(trend.values) - 1

    def y(value: float) -> str:
        return f"{HEIGHT * (high - value) / (high - low):.1f}"

    def point(game: int, value: float) -> str:
        return f"{MARGIN + (WIDTH - 2 * MARGIN) * (game / last if last else 0.5):.0f} {y(value)}"

    paths = {
        "best": f"M0 {y(trend.best)}H{WIDTH}",
        "games": "".join(f"M{point(*each)}h0" for each in enumerate(trend.values)),
        "average": "M" + "L".join(point(*each) for each in enumerate(trend.averages)),
    }
    values = "; ".join(map(trend.write, trend.values[-2 * RECENT :]))
    label = texts("progress.values", name=trend.name, values=values)
    plot = make(
        "div", drawing(WIDTH, HEIGHT, paths.items()), class_="bars", role="img", aria_label=label
    )
    up = (make("span", trend.write(value)) for value in (high, (high + low) / 2, low))
    games = texts("progress.games", count=last + 1)
    along = (
        make("span", text) for text in (date(trend.dates_ms[0]), games, date(trend.dates_ms[-1]))
    )
    return make(
        "figure",
        make("figcaption", make("b", trend.name), " ", trend.summary(texts)),
        make("div", *up, class_="up", aria_hidden="true"),
        plot,
        make("div", *along, class_="along"),
        class_="chart trend",
    )


def legend(texts: Texts) -> Element:
    samples = {"games": "M10 5h0", "average": "M0 5h20", "best": "M0 5h20"}
    entries = (
        make("span", drawing(20, 10, [(name, path)]), texts(f"progress.key_{name}", count=RECENT))
        for name, path in samples.items()
    )
    return make("p", *entries, class_="trend key quiet small", aria_hidden="true")
