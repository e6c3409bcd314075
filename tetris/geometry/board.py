"""The stack of locked squares.

A board never changes: locking and clearing return a new one. Cells are (x, y) from the bottom
left. `rows` stops at the highest filled row, and `bits` says the same as one integer, with bit
y * width + x set for a filled cell, so that a whole piece is tested with one `&`.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import zip_longest
from operator import index

from ..user_text import without_bom

Cell = tuple[int, int]

WIDTHS = range(4, 41)
HEIGHTS = range(4, 61)
MAX_HIDDEN_ROWS = 20
MAX_ROWS = HEIGHTS[-1] + MAX_HIDDEN_ROWS
PIECE_NAMES = frozenset("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789")
TILE_LETTERS = PIECE_NAMES | {"#"}
EMPTY_MARKS = "._"  # the second is what fumen tools print
FROM_ADDRESS = str.maketrans("/XxGg", "\n####")


class BoardError(ValueError):
    """A board's text is not a board, or the board does not suit the rules."""

    def __init__(self, *args: object, code: str = "", **values: object) -> None:
        super().__init__(*args)
        self.code, self.values = code, values


@dataclass(frozen=True, slots=True)
class Tile:
    """A locked square. It has a colour of its own where the rules colour pieces at random."""

    letter: str
    colour: str | None = field(default=None, compare=False)


GARBAGE = Tile("#")
Row = tuple[Tile | None, ...]


@dataclass(frozen=True, slots=True, repr=False)
class Board:
    """An immutable stack of squares. Two boards with the same text are equal.

    Make one with `Board.parse` or `Board.empty`.
    """

    width: int = field(compare=False)
    rows: tuple[Row, ...]
    bits: int = field(compare=False)

    @classmethod
    def empty(cls, width: int = 10) -> Board:
        return cls(index(width), (), 0)

    @classmethod
    def of_rows(cls, width: int, rows: Sequence[Row]) -> Board:
        """Return the board with these rows, listed from the floor up."""
        bits = sum(
            1 << (y * width + x) for y, row in enumerate(rows) for x in range(width) if row[x]
        )
        return cls(width, tuple(rows[: _rows_used(bits, width)]), bits)

    @classmethod
    def parse(cls, text: str) -> Board:
        """Read rows from the top down: `.` is empty, `#` garbage, and a letter a piece's square.

        Rows with `/` between them are an address's, where `X` and `G` are garbage. Without it
        they are the pentominoes of those names, as `str(board)` writes them.
        """
        if "/" in text:
            text = text.translate(FROM_ADDRESS)
        lines = [line.strip() for line in without_bom(text).splitlines() if line.strip()]
        if not lines:
            return cls.empty()
        width, most_rows = len(lines[0]), MAX_ROWS
        if width not in WIDTHS:
            raise BoardError(
                f"row 1 is {width} wide; a board is {WIDTHS[0]} to {WIDTHS[-1]} wide",
                code="board_width",
                width=width,
                low=WIDTHS[0],
                high=WIDTHS[-1],
            )
        if len(lines) > most_rows:
            raise BoardError(
                f"the board has {len(lines)} rows; at most {most_rows} are allowed",
                code="board_height",
                rows=len(lines),
                most=most_rows,
            )
        rows = [_parse_row(line, number, width) for number, line in enumerate(lines, 1)]
        return cls.of_rows(width, rows[::-1])

    @property
    def height(self) -> int:
        """The number of rows that the stack reaches."""
        return len(self.rows)

    @property
    def tile_count(self) -> int:
        """The number of cells that are filled."""
        return self.bits.bit_count()

    def filled(self, x: int, y: int) -> bool:
        """Say whether a cell is taken. The walls and the floor are."""
        x, y = index(x), index(y)  # NumPy's integers are too short for a board's bits
        return not 0 <= x < self.width or y < 0 or bool(self.bits >> (y * self.width + x) & 1)

    def erased(self, cells: Iterable[Cell]) -> Board:
        """Return the board with these cells empty. Nothing falls, and cells off it are ignored."""
        rows = list(self.rows)
        for x, y in self._within_walls(cells):
            if y < len(rows):
                rows[y] = (*rows[y][:x], None, *rows[y][x + 1 :])
        return Board.of_rows(self.width, rows)

    def painted(self, cells: Iterable[Cell], letter: str = "#") -> Board:
        """Return the board with a piece's tiles, or garbage, in these cells.

        Cells in a wall, under the floor or above the highest field are ignored.
        """
        if not isinstance(letter, str) or letter.upper() not in TILE_LETTERS:
            raise BoardError(
                f"a tile is '#' for garbage, or a piece's letter, not {letter!r}",
                code="tile_letter",
                letter=letter,
            )
        return self.with_cells(self._within_walls(cells), Tile(letter.upper()))

    def _within_walls(self, cells: Iterable[Cell]) -> list[Cell]:
        whole = [(index(x), index(y)) for x, y in cells]
        return [(x, y) for x, y in whole if 0 <= x < self.width and 0 <= y < MAX_ROWS]

    def with_cells(self, cells: Iterable[Cell], tile: Tile) -> Board:
        """Return the board with this tile in each of the cells, which must be between its walls."""
        rows, bits, width = list(self.rows), self.bits, self.width
        for x, y in cells:
            while y >= len(rows):
                rows.append((None,) * width)
            row = list(rows[y])
            row[x] = tile
            rows[y] = tuple(row)
            bits |= 1 << (y * width + x)
        return Board(width, tuple(rows), bits)

    def full_rows(self) -> tuple[int, ...]:
        """Return the y of each row that has no empty cell, from the floor up."""
        return full_rows(self.bits, self.width)

    def without_rows(self, gone: Iterable[int]) -> Board:
        """Return the board with these rows taken out; those above move down whole."""
        gone = sorted(gone)
        rows = [row for y, row in enumerate(self.rows) if y not in gone]
        bits = without_rows(self.bits, self.width, gone)  # the same, for the copy kept as bits
        return Board(self.width, tuple(rows[: _rows_used(bits, self.width)]), bits)

    def cleared(self) -> Board:
        """Return the board with its full rows gone."""
        rows = self.full_rows()
        return self.without_rows(rows) if rows else self

    def __str__(self) -> str:
        return "\n".join(
            "".join(tile.letter if tile else "." for tile in row) for row in reversed(self.rows)
        )

    def _repr_svg_(self) -> str:
        from .. import svg  # which is a layer above

        return svg.render(self)

    def __repr__(self) -> str:
        return f"Board.parse({str(self)!r})"


def bits_of(cells: Iterable[Cell], width: int) -> int:
    """Return a bit for each of some distinct cells, laid out as in `Board.bits`."""
    return sum(1 << (y * width + x) for x, y in cells)


def differences(before: Board, after: Board) -> tuple[tuple[Cell, ...], tuple[Cell, ...]]:
    """Return the cells that have become empty, and those that have a tile that they did not."""
    emptied: list[Cell] = []
    painted: list[Cell] = []
    blank = (None,) * before.width
    for y, rows in enumerate(zip_longest(before.rows, after.rows, fillvalue=blank)):
        for x, (old, new) in enumerate(zip(*rows, strict=True)):
            if old != new:
                (painted if new else emptied).append((x, y))
    return tuple(emptied), tuple(painted)


@lru_cache(maxsize=1024)
def repeat_row(row: int, width: int, rows: int) -> int:
    """Return the bits of a board that has this row so many times.

    A row of 1 gives the board's left column.
    """
    return sum(row << (y * width) for y in range(rows))


def full_rows(bits: int, width: int) -> tuple[int, ...]:
    """Return the y of each row for which `all(row)` is true, by testing every row at once."""
    rows = _rows_used(bits, width)
    left = repeat_row(1, width, rows)
    right = left << (width - 1)
    # Adding 1 to a row carries into its last column only if all the others are filled.
    full = (bits & ~right) + left & bits & right
    return tuple(y for y in range(rows) if full >> ((y + 1) * width - 1) & 1) if full else ()


def without_rows(bits: int, width: int, rows: Sequence[int]) -> int:
    """Return a board's bits with these rows, listed from the floor up, taken out."""
    for y in reversed(rows):
        start = y * width
        bits = bits >> (start + width) << start | bits & ((1 << start) - 1)
    return bits


def _rows_used(bits: int, width: int) -> int:
    return (bits.bit_length() + width - 1) // width


def _parse_row(line: str, number: int, width: int) -> Row:
    for column, mark in enumerate(line, 1):
        if mark not in EMPTY_MARKS + "#" and mark.upper() not in PIECE_NAMES:
            raise BoardError(
                f"row {number}, column {column} has {mark!r}; "
                "use '.' for empty, '#' for garbage, or a piece's letter",
                code="board_cell",
                row=number,
                column=column,
                mark=mark,
            )
    if len(line) != width:
        raise BoardError(
            f"row {number} is {len(line)} wide, but row 1 is {width} wide",
            code="board_uneven",
            row=number,
            found=len(line),
            width=width,
        )
    return tuple(None if mark in EMPTY_MARKS else Tile(mark.upper()) for mark in line)
