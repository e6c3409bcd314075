"""Pictures for notebooks and documents. docs/pictures.md is the manual.

A picture brings its own ground, so it reads on any page, and any number can be pasted into one.
"""

from __future__ import annotations

from collections.abc import Sequence
from operator import index

from ..game import Game
from ..geometry.board import HEIGHTS, Board
from ..geometry.pieces import Piece
from ..slides import Slide
from ..user_text import plain_text
from .drawing import (
    DARK,
    ESCAPES,
    LIGHT,
    LINE,
    MARGIN,
    PANEL,
    Drawing,
    PictureTheme,
    top_of,
    wrapped,
)
from .film import film
from .subjects import PAGE_MS, Show, Subject, show_of

__all__ = ["THEMES", "render"]

THEMES = {"dark": DARK, "light": LIGHT, "auto": DARK}
MOST_QUEUED = 7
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


def render(
    subject: Subject,
    title: str = "",
    *,
    rows: int | None = None,
    theme: str = "dark",
    page: int | None = None,
    caption: str | None = None,
    animate: bool = False,
) -> str:
    """Return an SVG picture of a board, a game, a placement, a puzzle, a replay or a fumen.

    `title` is what a screen reader says. `caption` takes the place of a fumen's comments.

    `page` counts from 1. With `animate`, it is the one shown to a reader who wants less motion.
    """
    if theme not in THEMES:
        raise ValueError(f"theme must be one of {', '.join(THEMES)}, not {theme!r}")
    if rows is not None and (rows := index(rows)) not in HEIGHTS:
        raise ValueError(f"rows must be from {HEIGHTS[0]} to {HEIGHTS[-1]}, not {rows}")
    all_slides = animate or page is not None
    if isinstance(subject, Game) and not all_slides:
        described = f"A game of {subject.rules.name}, score {subject.score}"
        drawing = _game(subject, rows, THEMES[theme])
        return finished([drawing], [caption or ""], 0, (), title or caption or described, theme)

    show = show_of(subject, all_slides)
    if page is not None and not 1 <= index(page) <= len(show.slides):
        raise ValueError(f"page must be from 1 to {len(show.slides)}, not {page}")
    rows, still = rows or show.rows_needed(), show.still if page is None else page - 1
    drawings = [
        _slide(slide if animate or place == still else _bare(slide), show, rows, THEMES[theme])
        for place, slide in enumerate(show.slides)
    ]
    texts = [slide.comment if caption is None else caption for slide in show.slides]
    times_ms = (show.times_ms or [PAGE_MS] * (len(drawings) - 1)) if animate else ()
    title = title or caption or ": ".join(filter(None, (show.title, texts[still])))
    return finished(drawings, texts, still, times_ms, title, theme)


def _game(game: Game, rows: int | None, theme: PictureTheme) -> Drawing:
    highest = max(game.rules.height, game.board.height, top_of(game.piece) if game.piece else 0)
    drawing = Drawing(game.board, game.rules, rows or highest, theme)
    if ghost := game.ghost:
        drawing.outline(ghost.cells, drawing.colour(ghost.name, ghost.colour))
    if game.piece:
        drawing.piece(game.piece)
    drawing.panel("HOLD", [game.held] if game.held else [])
    drawing.panel("NEXT", game.previews)
    return drawing


def _bare(slide: Slide) -> Slide:
    """Return only what decides a slide's size, for one that will not be shown."""
    return slide._replace(board=Board.empty(slide.board.width), piece=None)


def _slide(slide: Slide, show: Show, rows: int, theme: PictureTheme) -> Drawing:
    drawing = Drawing(slide.board, show.rules, rows, theme)
    if slide.piece:
        drawing.piece(slide.piece)
        drawing.outline(slide.piece.cells, theme.outline)
    for heading, names in (("HOLD", slide.hold), ("NEXT", slide.queue[:MOST_QUEUED])):
        drawing.panel(heading, [Piece(show.rules.shape(name), 0, 0, 0) for name in names])
    return drawing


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
