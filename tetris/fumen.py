"""Fumen, the text that players share boards in. Version 115 is read and written, and 110 read.

It is a run of numbers in base 64, least digit first. Each page has a field, as runs of equal
differences from what the page before left; then a piece and flags; then perhaps a comment.
Here a field is bytes, a mark for each cell, so that thousands of pages are quick.
"""

from __future__ import annotations

import re
from collections.abc import Container, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from .geometry.board import Board, Row, Tile
from .geometry.pieces import Piece, Shape
from .rules import Rules

WIDTH, HEIGHT = 10, 23
CELLS = WIDTH * (HEIGHT + 1)  # from the top left, ending with a row below the floor
HEIGHTS = {"115": HEIGHT, "110": 21}  # the rows that each version writes
MAX_CHARACTERS = 2_000_000
MAX_PAGES = 10_000  # a solver's list of solutions may have some 4,000
MAX_COMMENT = 4095  # characters, once escaped

DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
DIGIT_VALUES = bytes.maketrans(DIGITS.encode(), bytes(range(len(DIGITS))))
MARKS = ".ILOZTJS#"
TILES = (None, *map(Tile, MARKS[1:]))
ROTATIONS = (2, 1, 0, 3)  # the format's numbers to ours, and ours to its
SAME = 8  # the difference of a cell that has not changed
UNCHANGED = SAME * CELLS + CELLS - 1  # one run of them, over the whole field
RISE, MIRROR, COLOUR, COMMENT, NO_LOCK = 1, 2, 4, 8, 16
COMMENT_BASE = 96
# The cell that stands for a piece, from the bottom left of its cells: lying flat, then upright.
# For T, J and L it is the centre of the box.
ANCHORS = {
    "I": ((1, 0), (0, 2)),
    "O": ((0, 1), (0, 1)),
    "S": ((1, 1), (1, 1)),
    "Z": ((1, 1), (0, 1)),
}
PREFIX = re.compile(r"[vmd](\d{3})@", re.IGNORECASE)


class FumenError(ValueError):
    """The text is not a fumen that can be read, or the pages do not fit in one."""

    def __init__(self, *args: object, code: str = "", **values: object) -> None:
        super().__init__(*args)
        self.code, self.values = code, values


class Page(NamedTuple):
    """One page of a fumen. The flags say what happens on the way to the next page."""

    board: Board
    piece: Piece | None = None
    comment: str = ""
    lock: bool = True  # the piece locks and full rows go; the next two need this
    rise: bool = False  # `below` comes up under the stack
    mirror: bool = False
    below: Row = (None,) * WIDTH

    def _repr_svg_(self) -> str:
        from . import svg  # which is a layer above

        return svg.render(self)


class Pages(list[Page]):
    """A fumen's pages, in order.

    `commented` has the index of each page with a comment of its own, and not one carried on.
    """

    commented: Container[int] = ()

    def _repr_svg_(self) -> str:
        from . import svg  # which is a layer above

        return svg.render(self, animate=True)


def is_fumen(text: str) -> bool:
    """Say whether the text is meant as a fumen, of any version and however damaged."""
    return bool(PREFIX.search(_unquoted(text)))


def read(text: str) -> Pages:
    """Return the pages of a fumen, bare or in a link."""
    if len(text) > MAX_CHARACTERS:
        raise _too_long()
    text = _unquoted(text)
    prefix = PREFIX.search(text)
    if not prefix:
        raise FumenError(
            "a fumen starts with v115@; open a shortened link and copy where it leads",
            code="fumen_prefix",
        )
    if prefix[1] not in HEIGHTS:
        raise FumenError(
            f"this fumen is version {prefix[1]}; only v115 and v110 can be read",
            code="fumen_version",
            version=prefix[1],
        )
    data = re.split("[&#]", text[prefix.end() :])[0].rstrip()  # no fumen ends in a +
    data = re.sub(r"[\r\n]\s*", "", data)
    # A query string turns each + into a space. That is tried first, since a fumen that has lost
    # some digits may still read, as another board.
    if " " in data:
        with suppress(FumenError):
            return _pages(_Digits(data.replace(" ", "+")), HEIGHTS[prefix[1]])
    return _pages(_Digits(data), HEIGHTS[prefix[1]])


def write(pages: Board | Iterable[Page]) -> str:
    """Return a bare fumen of these pages, or of one board."""
    commented = pages.commented if isinstance(pages, Pages) else ()
    pages = [Page(pages)] if isinstance(pages, Board) else list(pages)
    if not 1 <= len(pages) <= MAX_PAGES:
        raise FumenError(
            f"a fumen has 1 to {MAX_PAGES:,} pages, not {len(pages):,}",
            code="fumen_pages",
            most=MAX_PAGES,
        )
    digits: list[int] = []
    before, comment = bytes(CELLS), ""
    counter = None  # which digit counts the further pages that leave the field unchanged
    for number, page in enumerate(pages):
        field = _field_of(page)
        if field != before:
            digits += _runs(before, field)
            counter = None
        elif counter is None or digits[counter] == len(DIGITS) - 1:
            digits += [*_split(UNCHANGED, 2), 0]
            counter = len(digits) - 1
        else:
            digits[counter] += 1
        flags = RISE * page.rise | MIRROR * page.mirror | NO_LOCK * (not page.lock)
        flags |= COLOUR * (number == 0) | COMMENT * (page.comment != comment or number in commented)
        digits += _split(flags * CELLS * 32 + _piece_number(page.piece), 3)
        if flags & COMMENT:
            digits += _comment_digits(page.comment)
        before, comment = _field_after(field, page), page.comment
    text = "v115@" + "".join(DIGITS[digit] for digit in digits)
    text = "?".join(re.findall(".{1,47}", text))  # where other tools let a line break
    if len(text) > MAX_CHARACTERS:
        raise _too_long()
    return text


class _Digits:
    def __init__(self, data: str) -> None:
        data = re.sub(r"[?\s]", "", data)
        if stray := re.search("[^A-Za-z0-9+/]", data):
            raise _damaged(f"it has {stray[0]!r} in it")
        self.left = bytearray(data[::-1].encode().translate(DIGIT_VALUES))

    def take(self, count: int) -> int:
        if count > len(self.left):
            raise _damaged("it ends too soon")
        number = 0
        for shift in range(0, 6 * count, 6):
            number |= self.left.pop() << shift
        return number


def _split(number: int, count: int) -> list[int]:
    return [number >> 6 * place & 63 for place in range(count)]


def _damaged(why: str) -> FumenError:
    return FumenError(f"the fumen is damaged: {why}", code="fumen_damaged")


def _too_long() -> FumenError:
    message = f"a fumen may have at most {MAX_CHARACTERS:,} characters"
    return FumenError(message, code="fumen_length", most=MAX_CHARACTERS)


def _pages(digits: _Digits, height: int) -> Pages:
    pages = Pages()
    pages.commented = commented = set[int]()
    field, comment, repeats = bytes(CELLS), "", 0
    cells = WIDTH * (height + 1)
    for number in range(MAX_PAGES):
        if repeats:
            repeats -= 1
        else:
            field, repeats = _read_field(digits, field, cells)
        flags, piece = divmod(digits.take(3), cells * 32)
        if flags & COMMENT:
            comment = _read_comment(digits)
            commented.add(number)
        lock, rise, mirror = not flags & NO_LOCK, bool(flags & RISE), bool(flags & MIRROR)
        board, (below, _) = _board_of(field), _row_of(field[-WIDTH:])
        page = Page(board, _read_piece(piece, height), comment, lock, rise, mirror, below)
        pages.append(page)
        if not digits.left:
            return pages
        field = _field_after(field, page)
    raise FumenError(
        f"a fumen may have at most {MAX_PAGES:,} pages", code="fumen_pages", most=MAX_PAGES
    )


# Fields


def _read_field(digits: _Digits, before: bytes, cells: int) -> tuple[bytes, int]:
    """Read the last `cells` of a field, and how many pages after this have none of their own."""
    field = before[:-cells]
    while len(field) < CELLS:
        difference, more = divmod(digits.take(2), cells)
        # Some tools write a last run that is too long, and other readers ignore the excess.
        run = before[len(field) : len(field) + more + 1]
        field += run.translate(_adding(difference - SAME))
    if max(field) >= len(MARKS):
        raise _damaged("a cell has no such colour")
    return field, digits.take(1) if (difference, more) == (SAME, cells - 1) else 0


@lru_cache
def _adding(difference: int) -> bytes:
    """Return a table for `translate`. A mark that goes below 0 comes out too large."""
    return bytes((mark + difference) % 256 for mark in range(256))


def _board_of(field: bytes) -> Board:
    stack = field[:-WIDTH]
    used = -(-len(stack.lstrip(b"\0")) // WIDTH)
    rows, bits = [], 0
    for y in range(used):
        end = len(stack) - y * WIDTH
        row, row_bits = _row_of(stack[end - WIDTH : end])
        rows.append(row)
        bits |= row_bits << y * WIDTH
    return Board(WIDTH, tuple(rows), bits)


@lru_cache(maxsize=1024)
def _row_of(marks: bytes) -> tuple[Row, int]:
    """Return the row's tiles and its bits. Most rows are on many pages, which share them."""
    row = tuple(TILES[mark] for mark in marks)
    return row, sum(1 << x for x, mark in enumerate(marks) if mark)


def _runs(before: bytes, field: bytes) -> Iterator[int]:
    for difference, run in groupby(new - old for old, new in zip(before, field, strict=True)):
        yield from _split((difference + SAME) * CELLS + len(list(run)) - 1, 2)


def _field_of(page: Page) -> bytes:
    rows = (page.below, *page.board.rows)
    if page.board.height > HEIGHT or any(len(row) != WIDTH for row in rows):
        raise FumenError(
            f"a fumen's board is {WIDTH} wide and at most {HEIGHT} high",
            code="fumen_board",
            width=WIDTH,
            height=HEIGHT,
        )
    letters = [tile.letter if tile else "." for row in reversed(rows) for tile in row]
    marks = [MARKS.find("#" if letter in "XG" else letter) for letter in letters]
    if -1 in marks:
        raise FumenError(
            "a fumen's board has only garbage and squares of I, J, L, O, S, T and Z",
            code="fumen_square",
        )
    return bytes(marks).rjust(CELLS, b"\0")


def _field_after(field: bytes, page: Page) -> bytes:
    """Return what a page with this field leaves for the next."""
    if not page.lock:
        return field
    # A piece may stick out at the top, and come down with a clear.
    stack, below = bytearray(2 * WIDTH) + field[:-WIDTH], field[-WIDTH:]
    if piece := page.piece:
        for x, y in piece.cells:
            stack[len(stack) - (y + 1) * WIDTH + x] = MARKS.index(piece.name)
    rows = [row for at in range(0, len(stack), WIDTH) if 0 in (row := stack[at : at + WIDTH])]
    if page.rise:
        rows, below = [*rows, bytearray(below)], bytes(WIDTH)
    if page.mirror:
        rows = [row[::-1] for row in rows]
    return b"".join([*rows, below])[-CELLS:].rjust(CELLS, b"\0")


# Pieces


def _read_piece(number: int, height: int = HEIGHT) -> Piece | None:
    if not (kind := number % 8):
        return None
    shape, rotation = Rules.preset("marathon").shape(MARKS[kind]), ROTATIONS[number // 8 % 4]
    row, column = divmod(number // 32, WIDTH)
    dx, dy = _anchor(shape, rotation)
    piece = Piece(shape, rotation, column - dx, height - 1 - row - dy)
    if not _inside(piece):
        raise _damaged("a piece is outside the board")
    return piece


def _piece_number(piece: Piece | None) -> int:
    if not piece:
        return 0
    if piece.name in MARKS and _inside(piece):
        dx, dy = _anchor(piece.shape, piece.rotation)
        place = (HEIGHT - 1 - piece.y - dy) * WIDTH + piece.x + dx
        number = place * 32 + ROTATIONS[piece.rotation] * 8 + MARKS.index(piece.name)
        # Other rules may give the same letter another shape.
        with suppress(FumenError):
            if place >= 0 and (again := _read_piece(number)) and {*again.cells} == {*piece.cells}:
                return number
    raise FumenError(
        f"a fumen holds only marathon's pieces, inside its board, not {piece!r}",
        code="fumen_piece",
        piece=piece.name,
    )


def _anchor(shape: Shape, rotation: int) -> tuple[int, int]:
    """Return the cell that stands for a piece, from the bottom left of the piece's box."""
    if shape.name not in ANCHORS:
        return 1, 1
    form, (x, y) = shape.rotations[rotation], ANCHORS[shape.name][rotation % 2]
    return form.left + x, form.bottom + y


def _inside(piece: Piece) -> bool:
    """Say whether a piece is between the walls and above the floor. The top is no limit."""
    return all(0 <= x < WIDTH and y >= 0 for x, y in piece.cells)


# Comments: escaped as by JavaScript's escape(), then packed four characters to five digits


def _read_comment(digits: _Digits) -> str:
    length = digits.take(2)
    fours = [digits.take(5) for _ in range(0, length, 4)]
    codes = [four // COMMENT_BASE**place % COMMENT_BASE for four in fours for place in range(4)]
    escaped = "".join(chr(ord(" ") + code) for code in codes[:length])
    units = re.sub(
        "%u([0-9A-Fa-f]{4})|%([0-9A-Fa-f]{2})",
        lambda code: chr(int(code[1] or code[2], 16)),
        escaped,
    )
    return units.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _comment_digits(comment: str) -> list[int]:
    escaped = re.sub(r"[^A-Za-z0-9@*_+./-]", lambda found: _escaped(ord(found[0])), comment)
    if len(escaped) > MAX_COMMENT:
        raise FumenError(
            f"a comment may have at most {MAX_COMMENT:,} characters, once escaped",
            code="fumen_comment",
            most=MAX_COMMENT,
        )
    digits = _split(len(escaped), 2)
    for start in range(0, len(escaped), 4):
        codes = [ord(character) - ord(" ") for character in escaped[start : start + 4]]
        digits += _split(sum(code * COMMENT_BASE**place for place, code in enumerate(codes)), 5)
    return digits


def _escaped(code: int) -> str:
    if code > 0xFFFF:  # a surrogate pair
        high, low = divmod(code - 0x10000, 0x400)
        return _escaped(0xD800 + high) + _escaped(0xDC00 + low)
    return f"%{code:02X}" if code <= 0xFF else f"%u{code:04X}"


def _unquoted(link: str) -> str:
    """Decode a link's percent signs. One that has been inside another has %25 for each %."""
    return re.sub("%(?:25)*([0-9A-Fa-f]{2})", lambda code: chr(int(code[1], 16)), link)
