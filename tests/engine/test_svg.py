"""Run this module to redraw the pictures in the documentation."""

from pathlib import Path
from xml.etree import ElementTree

from tetris import Board, svg
from tetris.puzzles import PUZZLES, solve

from .scenario import start

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"


def pictures():
    return {
        "slot.svg": svg.render(PUZZLES["slot"].game()),
        "slot-solved.svg": svg.render(solve(PUZZLES["slot"]).placements[0]),
        "finale.svg": svg.render(PUZZLES["finale"].game()),
    }


def cells_of(subject, colour):
    """As (column, row from the top)."""
    squares = ElementTree.fromstring(subject._repr_svg_()).findall(f"*[@fill='{colour}']")
    return {tuple(int(float(square.get(axis)) // svg.CELL) for axis in "xy") for square in squares}


def test_the_documentation_has_current_pictures():
    assert {path.name: path.read_text("utf-8") for path in FOLDER.glob("*.svg")} == pictures()


def test_a_board_is_drawn_with_its_floor_at_the_bottom():
    assert cells_of(Board.parse("T...\n##.T"), "#b676f0") == {(0, 2), (3, 3)}


def test_a_game_is_drawn_in_its_own_colours():
    game = start("O", height=4, previews=0, colours={"O": "#123456"})
    assert cells_of(game, "#123456") == {(4, 0), (5, 0), (4, 1), (5, 1)}


def test_a_placement_is_drawn_before_its_rows_clear():
    [spin] = solve(PUZZLES["slot"]).placements
    assert cells_of(spin, "#b676f0") == {(1, 2), (2, 2), (3, 2), (2, 3)}


def test_a_title_is_only_text():
    picture = ElementTree.fromstring(svg.render(Board.empty(), '<b> & "\0"'))
    assert picture.findtext("{*}title") == '<b> & " "'


if __name__ == "__main__":
    for name, picture in pictures().items():
        (FOLDER / name).write_text(picture, "utf-8")
