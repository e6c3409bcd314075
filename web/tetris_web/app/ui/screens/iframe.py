"""Writes the <iframe> line that puts the game in a post."""

from __future__ import annotations

from ....binding.dom import Element, make
from ...modes.link_options import FRAME_ALLOWS, FRAME_STYLE


def frame_for(link: str, title: str) -> Element:
    return make("iframe", src=link, title=title, width=480, height=560, allow=FRAME_ALLOWS)


def line_of(frame: Element) -> str:
    """Return a frame's HTML. Its style is added as text, since this page's CSP forbids one."""
    return str(frame.outerHTML).replace("></", f' style="{FRAME_STYLE}"></')
