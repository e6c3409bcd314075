"""A board, a game or a placement as SVG, for notebooks and documents.

A picture brings its own dark ground, so it reads on any page. It has no ids or style sheet, so
any number can be pasted into one page.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from .game import Game
from .geometry.board import Board, Cell
from .geometry.pieces import Piece
from .rules import Rules
from .search.placing import Placement

CELL = 20  # pixels, as are the next three
SMALL_CELL = 10
MARGIN = 8
PANEL = 64
MIN_ROWS = 4
GROUND, WELL, GRID, INK = "#222738", "#12151f", "#232839", "#c9cfe0"
ESCAPES = str.maketrans(
    {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"}
    | dict.fromkeys(map(chr, range(32)), " ")
)


def render(subject: Board | Game | Placement, title: str = "") -> str:
    """`title` is what a screen reader says, in place of a plain description."""
    if isinstance(subject, Game):
        return _game(subject, title or f"A game of {subject.rules.name}, score {subject.score}")
    if isinstance(subject, Placement):
        return _placement(subject, title or f"Where the {subject.piece.name} goes")
    canvas = _Canvas(subject, Rules.preset("marathon"), max(MIN_ROWS, subject.height + 1))
    return canvas.finished(title or f"A board {subject.width} wide and {subject.height} high")


def _placement(placement: Placement, title: str) -> str:
    board = placement.before
    rows = max(MIN_ROWS, board.height + 1, _top(placement.piece) + 1)
    canvas = _Canvas(board, placement.rules, rows)
    canvas.piece(placement.piece)
    canvas.outline(placement.cells, "#fff")
    return canvas.finished(title)


def _game(game: Game, title: str) -> str:
    rows = max(game.rules.height, game.board.height, _top(game.piece) if game.piece else 0)
    canvas = _Canvas(game.board, game.rules, rows)
    if ghost := game.ghost:
        canvas.outline(ghost.cells, canvas.colour(ghost.name, ghost.colour))
    if game.piece:
        canvas.piece(game.piece)
    if game.held:
        canvas.panel("HOLD", [game.held])
    if game.previews:
        canvas.panel("NEXT", game.previews)
    return canvas.finished(title)


class _Canvas:
    """A well with a stack in it, and perhaps panels of small pieces down its right side."""

    def __init__(self, board: Board, rules: Rules, rows: int) -> None:
        self._colours = dict(rules.colours)
        self._width, self._height = width, height = board.width * CELL, rows * CELL
        self._panels_end = 0
        lines = [f"M{x} 0v{height}" for x in range(CELL, width, CELL)]
        lines += [f"M0 {y}h{width}" for y in range(CELL, height, CELL)]
        self._parts = [
            f'<rect width="{width}" height="{height}" rx="3" fill="{WELL}"/>',
            f'<path d="{"".join(lines)}" stroke="{GRID}"/>',
        ]
        for y, row in enumerate(board.rows):
            for x, tile in enumerate(row):
                if tile:
                    self._tile(*self._corner(x, y), CELL, self.colour(tile.letter, tile.colour))

    def colour(self, letter: str, own: str | None) -> str:
        return (own or self._colours.get(letter, self._colours["#"])).translate(ESCAPES)

    def piece(self, piece: Piece) -> None:
        for x, y in piece.cells:
            self._tile(*self._corner(x, y), CELL, self.colour(piece.name, piece.colour))

    def outline(self, cells: Iterable[Cell], colour: str) -> None:
        self._parts.append(
            f'<path d="{"".join(self._edges(sorted(cells)))}" stroke="{colour}" '
            'stroke-width="2" stroke-linecap="round"/>'
        )

    def panel(self, heading: str, pieces: Iterable[Piece]) -> None:
        left, top = self._width + MARGIN + 2, self._panels_end + 20
        self._parts.append(
            f'<text x="{left}" y="{top - 8}" fill="{INK}" font-family="system-ui,sans-serif" '
            f'font-size="11" font-weight="600">{heading}</text>'
        )
        for piece in pieces:
            first = min(x for x, _ in piece.cells)
            for x, y in piece.cells:
                corner = left + (x - first) * SMALL_CELL, top + (_top(piece) - 1 - y) * SMALL_CELL
                self._tile(*corner, SMALL_CELL, self.colour(piece.name, piece.colour))
            top += (_top(piece) - piece.bottom + 1) * SMALL_CELL
        self._panels_end = top

    def finished(self, title: str) -> str:
        width = self._width + 2 * MARGIN + (PANEL if self._panels_end else 0)
        height = max(self._height, self._panels_end) + 2 * MARGIN
        size = f'width="{width}" height="{height}"'
        return "\n".join(
            [
                f'<svg xmlns="http://www.w3.org/2000/svg" {size} '
                f'viewBox="{-MARGIN} {-MARGIN} {width} {height}" role="img">',
                f"<title>{title.translate(ESCAPES)}</title>",
                f'<rect x="{-MARGIN}" y="{-MARGIN}" {size} rx="8" fill="{GROUND}"/>',
                *self._parts,
                "</svg>\n",
            ]
        )

    def _corner(self, x: int, y: int) -> tuple[int, int]:
        """The top left of a cell, in pixels."""
        return x * CELL, self._height - (y + 1) * CELL

    def _tile(self, left: int, top: int, size: int, colour: str) -> None:
        side = size - 1
        self._parts.append(
            f'<rect x="{left + 0.5}" y="{top + 0.5}" width="{side}" height="{side}" rx="2" '
            f'fill="{colour}"/><path d="M{left + 2} {top + 2}h{size - 4}" stroke="#fff" '
            f'stroke-width="{size // 10}" opacity=".3"/>'
        )

    def _edges(self, cells: list[Cell]) -> Iterator[str]:
        for x, y in cells:
            left, top = self._corner(x, y)
            sides = {
                (x, y + 1): f"M{left} {top}h{CELL}",
                (x, y - 1): f"M{left} {top + CELL}h{CELL}",
                (x - 1, y): f"M{left} {top}v{CELL}",
                (x + 1, y): f"M{left + CELL} {top}v{CELL}",
            }
            yield from (edge for neighbour, edge in sides.items() if neighbour not in cells)


def _top(piece: Piece) -> int:
    """The first row above it."""
    return max(y for _, y in piece.cells) + 1
