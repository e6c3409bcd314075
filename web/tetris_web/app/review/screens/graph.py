"""Graphs the height of a game's stack and its holes through time, with the coach's marks."""

from __future__ import annotations

from bisect import bisect_right

from tetris.coach import Kind

from ....binding.dom import Element
from ...ui.screens.elements import drawing
from ..findings import MISPLACED, Findings, Mark

WIDTH, HEIGHT = 1000, 100
CEILING, FLOOR = 26, 80  # of the curves
LANE = 92  # under them, for the marks of keys and time
MOST_POINTS = 500
LEAST_ROWS = 8


def top_row(findings: Findings) -> int:
    return max([LEAST_ROWS, *(rows for _, rows, _ in findings.stack)])


def shown_marks(findings: Findings) -> list[Mark]:
    """Return a mark for each episode, and for each note on keys or time."""
    firsts = [findings.marks[n]._replace(kind=each.kind) for n, each in findings.episodes.items()]
    return firsts + [mark for mark in findings.marks if mark.kind not in MISPLACED]


def graph(findings: Findings) -> Element:
    """Draw the graph, with one path for each kind of mark, since there may be thousands."""
    times, top = [time_ms for time_ms, _, _ in findings.stack], top_row(findings)
    # The highest of each stretch stands for it.
    step = len(times) // MOST_POINTS + 1
    points = [
        max(findings.stack[n : n + step], key=lambda p: p[1]) for n in range(0, len(times), step)
    ]

    def x(time_ms: int) -> str:
        return f"{WIDTH * time_ms / max(1, findings.replay.duration_ms):.1f}"

    def y(rows: int) -> str:
        return f"{FLOOR - (FLOOR - CEILING) * min(1, rows / top):.1f}"

    def area(column: int) -> str:
        return (
            f"M0 {FLOOR}"
            + "".join(f"V{y(p[column])}" for p in points[:1])
            + "".join(f"H{x(p[0])}V{y(p[column])}" for p in points)
            + f"H{WIDTH}V{FLOOR}z"
        )

    def drawn(mark: Mark) -> str:
        if mark.kind is Kind.HESITATION:
            return f"M{x(mark.time_ms)} {LANE}H{x(mark.time_ms + mark.took_ms)}"
        if mark.kind is Kind.FINESSE:
            return f"M{x(mark.time_ms)} {LANE - 7}v14"
        after = findings.stack[min(len(times) - 1, bisect_right(times, mark.time_ms))]
        return f"M{x(mark.time_ms)} {y(after[1])}h0"

    paths = {"stack": area(1), "holes": area(2)}
    marks = shown_marks(findings)
    for kind in reversed(Kind):
        paths[kind] = "".join(drawn(mark) for mark in marks if mark.kind is kind)
    return drawing(WIDTH, HEIGHT, paths.items())


def sample(name: str) -> Element:
    """Draw a sample of a mark or an area, for the legend."""
    paths = {
        "finesse": "M7 2v10",
        "hesitation": "M2 7h10",
        "blunder": "M7 7h0",
        "mistake": "M7 7h0",
    }
    return drawing(14, 14, [(name, paths.get(name, "M1 2h12v10H1z"))])
