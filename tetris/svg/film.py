"""Several drawings as one animation, with no script.

They lie side by side behind a window, and a style sheet moves the strip on. A square is a marker
on a line with no stroke, which costs a few bytes and not the 170 that drawing it does.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate
from zlib import crc32

from .drawing import MARGIN, Drawing, Square

LAST_MS = 2500  # before it starts again


def film(
    drawings: Sequence[Drawing], times_ms: Sequence[int], still: int, width: int, height: int
) -> list[str]:
    """Return the SVG that animates the drawings. Where motion is reduced, `still` shows."""
    # Ids and keyframes are shared by a whole page, so another picture must not have the same.
    name = f"f{crc32(repr([times_ms, width, [c.squares for c in drawings]]).encode()):x}"
    kinds = list(dict.fromkeys(square[2:] for drawing in drawings for square in drawing.squares))
    *starts_ms, total_ms = accumulate([*times_ms, LAST_MS], initial=0)
    steps = "".join(
        f"{100 * ms / total_ms:.3f}%{{transform:translate({-place * width}px)}}"
        for place, ms in enumerate(starts_ms)
    )
    style = (
        f"@keyframes {name}{{{steps}}}@media (prefers-reduced-motion:no-preference)"
        f"{{.{name}{{animation:{name} {total_ms}ms step-end infinite}}}}"
    ) + "".join(f".{name}-{n}{{marker:url(#{name}-{n});fill:none}}" for n in range(len(kinds)))
    markers = (
        f'<marker id="{name}-{n}" overflow="visible" markerUnits="userSpaceOnUse" '
        f'markerWidth="{size}" markerHeight="{size}">{Square(0, 0, size, colour)}</marker>'
        for n, (size, colour) in enumerate(kinds)
    )
    frames = (
        f'<g transform="translate({place * width})">{"".join(_frame(drawing, kinds, name))}</g>'
        for place, drawing in enumerate(drawings)
    )
    return [
        f"<style>{style}</style>",
        *markers,
        f'<svg x="{-MARGIN}" y="{-MARGIN}" width="{width}" height="{height}" '
        f'viewBox="{-MARGIN} {-MARGIN} {width} {height}">',
        f'<g class="{name}" transform="translate({-still * width})">',
        *frames,
        "</g></svg>",
    ]


def _frame(drawing: Drawing, kinds: list[tuple[int, str]], name: str) -> Iterator[str]:
    corners = defaultdict(list)
    for left, top, size, colour in drawing.squares:
        corners[kinds.index((size, colour))].append(f"{left} {top}")
    for number, points in corners.items():
        line = " ".join(points * 2 if len(points) == 1 else points)  # one point is no line
        yield f'<polyline class="{name}-{number}" points="{line}"/>'
    yield from drawing.marks
