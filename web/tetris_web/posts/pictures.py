"""Write a picture as HTML for a post.

Summaries, descriptions and search indexes take all the text between tags for prose, so a picture
keeps its styles and its title in attributes.
"""

from __future__ import annotations

import re
from urllib.parse import quote

FIGURE_STYLE = "display:inline-block;vertical-align:top;max-width:100%;margin:0 8px 16px 0"
PARTS = re.compile(r"<svg (?P<attributes>[^>]*)><title>(?P<title>.*?)</title>(?P<rest>.*)</svg>")
STYLE = re.compile(r"<style>(.*?)</style>")


def figure(svg: str, *, wordless: bool = False) -> str:
    """Return a <figure> of what `svg.render` drew. If `wordless`, captions are no text either."""
    parts = PARTS.fullmatch(svg := svg.replace("\n", ""))
    assert parts
    attributes, title, drawing = parts.groups()
    if wordless and "<text" in drawing:
        attributes = re.sub(r'viewBox="\S+ \S+', 'viewBox="0 0', attributes)
        drawing = f'<image width="100%" height="100%" href="{_address("image/svg+xml", svg)}"/>'
    styles = "".join(STYLE.findall(drawing))
    link = f'<link rel="stylesheet" href="{_address("text/css", styles)}">' if styles else ""
    return (
        f'<figure class="fourfold" style="{FIGURE_STYLE}">{link}'
        f'<svg style="max-width:100%;height:auto" {attributes} aria-label="{title}">'
        f"{STYLE.sub('', drawing)}</svg></figure>"
    )


def _address(kind: str, content: str) -> str:
    return f"data:{kind},{quote(content, safe=' /:;,=()@')}"
