"""Fumens are read and written as other tools read and write them."""

from random import Random
from urllib.parse import quote

import pytest

from tests.support.fumens import ask_oracle
from tests.support.scenario import start
from tetris import Board, fumen
from tetris.fumen import FumenError, Page

BOARD = Board.parse("T.........\n###.######")
PAGES = [Page(BOARD, comment="~ one ~ two ~ three ~ four > five")]


def random_page(dice):
    page = {"flags": {flag: dice.random() < 0.6 for flag in ("lock", "rise", "mirror")}}
    if dice.random() < 0.4:
        page["rows"] = "".join(dice.choices("_IJLOSTZX", k=10 * dice.randint(1, 23)))
        page["below"] = "".join(dice.choices("_X", k=10))
    if dice.random() < 0.8:
        page["operation"] = {
            "type": dice.choice("IJLOSTZ"),
            "rotation": dice.choice(["spawn", "right", "reverse", "left"]),
            "x": dice.randint(2, 7),
            "y": dice.randint(2, 9),
        }
    if dice.random() < 0.4:
        page["comment"] = "".join(dice.choices("aZ9 %+@~\né譜🙂", k=dice.randint(0, 12)))
    return page


def as_the_oracle_has_it(page):
    below = "".join(tile.letter if tile else "." for tile in page.below)
    field = (str(page.board).replace("\n", "") + below).rjust(240, ".")
    piece = page.piece and [page.piece.name, sorted(map(list, page.piece.cells))]
    return [field.replace(".", "_").replace("#", "X"), piece, *page[2:6]]


def agree_with_the_oracle(node_modules, jobs):
    for text, pages in ask_oracle(node_modules, jobs):
        for piece in (page[1] for page in pages if page[1]):
            piece[1].sort()
        ours = fumen.read(text)
        assert [as_the_oracle_has_it(page) for page in ours] == pages
        assert fumen.read(fumen.write(ours)) == ours


def test_both_ways_against_tetris_fumen(node_modules):
    dice = Random(115)
    jobs = [[random_page(dice) for _ in range(dice.randint(1, 8))] for _ in range(100)]
    theirs = ask_oracle(node_modules, [*jobs, [{} for _ in range(130)]])
    ours = ask_oracle(node_modules, [fumen.write(fumen.read(text)) for text, _ in theirs])
    for (text, pages), (_, again) in zip(theirs, ours, strict=True):
        for piece in (page[1] for page in pages + again if page[1]):
            piece[1].sort()
        assert [as_the_oracle_has_it(page) for page in fumen.read(text)] == pages == again


@pytest.mark.parametrize(
    "pasted",
    [
        lambda text: f"https://example.org/fumen/?{text}#english.js",
        lambda text: f"https://example.org/#?d={quote(text, safe='')}&screen=list",
        lambda text: quote(quote(text)),
        lambda text: f" m{text[1:]}\n".replace("?", "?\n "),
        lambda text: f"d{text[1:]}".replace("?", ""),
    ],
)
def test_a_fumen_is_found_however_it_was_pasted(pasted):
    assert fumen.read(pasted(fumen.write(PAGES))) == PAGES


def test_a_plus_that_an_address_made_a_space_is_put_back():
    pages = [Page(BOARD)] * 64
    text = fumen.write(pages)
    assert "+" in text
    assert fumen.read(text.replace("+", " ")) == pages


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("hello", "starts with v115@"),
        ("v105@7eAA4G", "version 105"),
        ("v115@", "ends too soon"),
        ("v115@vhAAg", "ends too soon"),
        ("v115@vh!AgH", "'!'"),
        ("v115@vDAgH", "no such colour"),
        ("v115@vhABAA", "outside the board"),
        pytest.param("v115@" + "vhAAgH" * 10_001, "10,000 pages", id="many pages"),
        pytest.param("v115@" + "A" * 2_000_000, "2,000,000 characters", id="long"),
    ],
)
def test_what_cannot_be_read_is_explained(text, says):
    with pytest.raises(FumenError, match=says):
        fumen.read(text)


@pytest.mark.parametrize(
    ("pages", "says"),
    [
        ([], "1 to 10,000 pages"),
        (Board.parse("#..."), "10 wide"),
        (Board.parse("#.........\n" * 24), "23 high"),
        (Board.parse("Q........."), "only garbage"),
        ([Page(BOARD, start("I", preset="pentomino").piece)], "marathon's pieces"),
        ([Page(BOARD, comment="譜" * 700)], "4,095"),
    ],
)
def test_what_cannot_be_written_is_explained(pages, says):
    with pytest.raises(FumenError, match=says):
        fumen.write(pages)


def test_a_space_is_a_plus_wherever_it_stands():
    [well] = fumen.read("v115@ gI8AeI8AeI8AeI8JeAgH")
    assert well.board == Board.parse(".#########\n" * 4)
    dice = Random(62)
    for _ in range(300):
        rows = [
            "#" * (n := dice.randint(1, 9)) + "." * (10 - n) for _ in range(dice.randint(1, 23))
        ]
        pages = [Page(Board.parse("\n".join(rows)))]
        assert fumen.read(fumen.write(pages).replace("+", " ")) == pages


def test_a_space_that_is_no_plus_is_passed_over():
    assert fumen.read(fumen.write(PAGES).replace("@", "@ ").replace("?", "? ")) == PAGES


def test_a_piece_may_stick_out_at_the_top(node_modules):
    high = [
        [{"operation": {"type": name, "rotation": rotation, "x": 4, "y": 22}}, {}]
        for name in "IJLT"
        for rotation in ("spawn", "right", "left")
        if (name, rotation) != ("I", "left")  # whose place the format cannot hold
    ]
    agree_with_the_oracle(node_modules, ["v115@HhB8HeA8CeH8AeG8JeAgHvhAJCe", *high])


def test_a_piece_too_high_for_the_format_is_not_written():
    with pytest.raises(FumenError, match="inside its board"):
        fumen.write([Page(BOARD, start("T").piece._replace(y=30))])


def test_x_is_written_as_garbage():
    assert fumen.write(Board.parse("XXXX.GGGGG")) == fumen.write(Board.parse("####.#####"))


def test_a_last_run_may_end_under_the_floor(node_modules):
    assert fumen.read("v115@bhI8LeAgH") == [Page(Board.parse("#########."))]
    agree_with_the_oracle(node_modules, ["v115@bhI8LeAgHvhAAgH", "v115@AevhAAgH", "v115@bhI8AfAgH"])


def page_of_version_110(dice):
    """Build a page of 22 rows that changes nothing itself, and may place, rise or mirror."""
    place, kind, rotation = (
        10 * dice.randint(3, 18) + dice.randint(2, 7),
        *dice.choices(range(8), k=2),
    )
    number = (dice.choice([0, 1, 2, 3, 16]) * 220 + place) * 32 + rotation % 4 * 8 + kind
    return "7eA" + "".join(fumen.DIGITS[number >> shift & 63] for shift in (0, 6, 12))


def test_version_110_is_read(node_modules):
    assert fumen.read("v110@7eAA4G") == [Page(Board.empty())]
    dice = Random(110)
    # Its first field is 200 empty cells, 9 of garbage, 2 empty, and 9 of garbage under the floor.
    first = "".join(
        fumen.DIGITS[(run := (8 + mark) * 220 + cells - 1) & 63] + fumen.DIGITS[run >> 6]
        for mark, cells in [(0, 200), (8, 9), (0, 2), (8, 9)]
    )
    pages = ("".join(page_of_version_110(dice) for _ in range(12)) for _ in range(30))
    agree_with_the_oracle(node_modules, [f"v110@{first}A4G{rest}" for rest in pages])


def test_a_solvers_3840_pages_are_read_and_written(node_modules):
    dice = Random(3840)
    pages = [
        {"rows": "".join(dice.choices("_IJLOSTZ", k=40)), "comment": f"{number} : 12.5%"}
        for number in range(3840)
    ]
    agree_with_the_oracle(node_modules, [pages])


def test_a_piece_that_sticks_out_comes_down_with_a_clear():
    tall = start("I").piece._replace(rotation=1, x=-2, y=20)
    pages = [Page(Board.parse(".#########\n" + "..#.......\n" * 20), tall), Page(Board.empty())]
    assert fumen.read(fumen.write(pages)) == pages
    _, after = fumen.read(fumen.write(pages[:1]) + "vhAAgH")
    assert str(after.board).startswith("I.........\n" * 3 + "..#")
