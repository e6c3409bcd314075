"""The frame round a picture: its size, its ground, its title and its theme."""

from __future__ import annotations

from collections.abc import Sequence

from ..user_text import plain_text
from .drawing import DARK, ESCAPES, LIGHT, LINE, MARGIN, PANEL, Drawing, wrapped
from .film import film

THEMES = {"dark": DARK, "light": LIGHT, "auto": DARK}
# Every use of a dark colour gives way to the light one.
AUTO_STYLE = (
    "<style>@media (prefers-color-scheme:light){"
    f'.fourfold-auto [fill="{DARK.ground}"]{{fill:{LIGHT.ground}}}'
    f'.fourfold-auto [fill="{DARK.well}"]{{fill:{LIGHT.well}}}'
    f'.fourfold-auto [stroke="{DARK.grid}"]{{stroke:{LIGHT.grid}}}'
    f'.fourfold-auto [fill="{DARK.ink}"]{{fill:{LIGHT.ink}}}'
    f'.fourfold-auto [stroke="{DARK.outline}"][stroke-linecap]{{stroke:{LIGHT.outline}}}'
    "}</style>"
)


def finished(
    drawings: Sequence[Drawing],
    texts: Sequence[str],
    still: int,
    times_ms: Sequence[int],
    title: str,
    theme: str,
) -> str:
    """Return the SVG text, with room for the largest drawing so that all pages are one size."""
    shown = drawings[still]
    inner = shown.width + PANEL * max(drawing.columns for drawing in drawings)
    lines_of = {text: wrapped(text, inner) for text in set(texts)}
    lines = [lines_of[text] for text in texts]
    for drawing, own in zip(drawings, lines, strict=True):
        drawing.words(own)
    width, height = inner + 2 * MARGIN, shown.height + LINE * max(map(len, lines)) + 2 * MARGIN
    size, is_auto = f'width="{width}" height="{height}"', theme == "auto"
    parts = [*map(str, shown.squares), *shown.marks]
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} '
            f'viewBox="{-MARGIN} {-MARGIN} {width} {height}" role="img"'
            + (' class="fourfold-auto">' if is_auto else ">"),
            f"<title>{plain_text(title.translate(ESCAPES))}</title>",
            *[AUTO_STYLE] * is_auto,
            f'<rect x="{-MARGIN}" y="{-MARGIN}" {size} rx="8" fill="{THEMES[theme].ground}"/>',
            *shown.well(),
            *(film(drawings, times_ms, still, width, height) if times_ms else parts),
            "</svg>\n",
        ]
    )
