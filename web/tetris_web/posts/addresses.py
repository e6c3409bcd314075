"""Write the address that opens something on a site, and the HTML that puts it in a post."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape
from urllib.parse import urlencode

from tetris import Board, Game, Replay, fumen
from tetris.puzzles import Puzzle

from ..app.modes.link_options import (
    FRAME_ALLOWS,
    FRAME_STYLE,
    fumen_options,
    puzzle_options,
    rows_of,
)

Linked = Board | Puzzle | Game | Replay | fumen.Page | Sequence[fumen.Page]


def address(subject: Linked | None = None, site: str = "", **options: object) -> str:
    """Return the address of `subject`. `options` are its parameters, such as `theme="light"`."""
    query: dict[str, str] = {}
    fragment = ""
    if isinstance(subject, Game | Replay):
        fragment = (
            "#replay=" + (subject.replay() if isinstance(subject, Game) else subject).encode()
        )
    elif isinstance(subject, Puzzle):
        query = puzzle_options(subject)
    elif isinstance(subject, Board):
        query = {"board": rows_of(subject)}
    elif subject is not None:
        query = fumen_options([subject] if isinstance(subject, fumen.Page) else subject)
    written = {
        name: ("off", "on")[value] if isinstance(value, bool) else value
        for name, value in {**query, **options}.items()
    }
    return site + "?" * bool(written) + urlencode(written, safe="/:@") + fragment


def iframe(link: str, title: str = "Fourfold", width: int = 480, height: int = 560) -> str:
    """Return the HTML that embeds `link`, as the Embed dialog writes it."""
    values = {"src": link, "title": title, "width": width, "height": height}
    values |= {"allow": FRAME_ALLOWS, "style": FRAME_STYLE}
    attributes = " ".join(f'{name}="{escape(str(value))}"' for name, value in values.items())
    return f"<iframe {attributes}></iframe>"
