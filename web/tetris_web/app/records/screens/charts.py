"""Charts a trend, with a dot for each game, a line for their average, and a rule at the best."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ....binding.dom import Element, make
from ...shell.texts import Texts
from ...ui.screens.elements import drawing
from ...ui.screens.parts import Parts
from ..progress import RECENT, Trend

WIDTH, HEIGHT, MARGIN = 1000, 100, 14


def chart(trend: Trend, date: Callable[[int], str], texts: Texts) -> Element:
    """Make a chart, with a summary for everyone, and the latest values for a screen reader."""
    ticks, last = trend.ticks, len(trend.values) - 1
    low, high = ticks[0], ticks[-1]

    def y(value: float) -> str:
        return f"{HEIGHT * (high - value) / (high - low):.1f}"

    def point(game: int, value: float) -> str:
        return f"{MARGIN + (WIDTH - 2 * MARGIN) * (game / last if last else 0.5):.0f} {y(value)}"

    paths = {
        "best": f"M0 {y(trend.best)}H{WIDTH}",
        "games": "".join(f"M{point(*each)}h0" for each in enumerate(trend.values)),
        "average": "M" + "L".join(point(*each) for each in enumerate(trend.averages)),
    }
    values = "; ".join(map(trend.measure.write, trend.values[-2 * RECENT :]))
    label = texts("progress.values", name=trend.name, values=values)
    parts = Parts("trend-chart", name=trend.name, summary=trend.summary(texts))
    parts["ticks"].append(*(make("span", trend.measure.write_tick(tick)) for tick in ticks[::-1]))
    parts.write(first_day=date(trend.dates_ms[0]), last_day=date(trend.dates_ms[-1]))
    parts.write(games=texts("progress.games", count=last + 1))
    parts["plot"].setAttribute("aria-label", label)
    parts["plot"].append(drawing(WIDTH, HEIGHT, paths.items()))
    return parts.content


def sparkline(shares: Sequence[float]) -> Element:
    """Make a line through values from 0 to 1, with a dot on the last."""
    step = WIDTH / max(1, len(shares) - 1)
    places = enumerate(shares, 1 - len(shares))
    points = [f"{WIDTH + back * step:.0f} {HEIGHT * (1 - share):.0f}" for back, share in places]
    paths = [("line", "M" + "L".join(points)), ("last", f"M{points[-1]}h0")] if points else []
    return drawing(WIDTH, HEIGHT, paths)


def legend(texts: Texts) -> Element:
    samples = {"games": "M10 5h0", "average": "M0 5h20", "best": "M0 5h20"}
    entries = (
        make("span", drawing(20, 10, [(name, path)]), texts(f"progress.key_{name}", count=RECENT))
        for name, path in samples.items()
    )
    return make("p", *entries, class_="trend key quiet small", aria_hidden="true")
