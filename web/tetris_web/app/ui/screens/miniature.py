"""Draws a small, still picture of a board, by which a puzzle or a saved game is known."""

from __future__ import annotations

from collections import defaultdict

import js

from tetris import Board, Rules

from ....binding.dom import Element
from ...shell.site import Site
from .parts import Parts


def miniature(board: Board, rules: Rules, site: Site, rows: int) -> Element:
    """Make a picture that is at least so many rows high."""
    colours, height = dict(rules.colours) | site.colours, max(rows, board.height)
    outlines: defaultdict[str, str] = defaultdict(str)
    for y, row in enumerate(board.rows):
        for x, tile in enumerate(row):
            if tile:
                colour = tile.colour or colours.get(tile.letter, colours["#"])
                outlines[colour] += f"M{x} {height - 1 - y}h.9v.9h-.9z"
    parts = Parts("miniature")
    parts["board"].setAttribute("viewBox", f"0 0 {board.width} {height}")
    for colour, outline in outlines.items():
        path = js.document.createElementNS(parts["board"].namespaceURI, "path")
        path.setAttribute("fill", colour)
        path.setAttribute("d", outline)
        parts["board"].append(path)
    return parts["root"]
