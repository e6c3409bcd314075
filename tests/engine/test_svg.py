"""SVG pictures show their subjects. Run this module to redraw those in the documentation."""

from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.support.replays import written
from tests.support.scenario import start
from tetris import Board, Game, Replay, Rules, bots, fumen, svg
from tetris.bots import simple
from tetris.puzzles import PUZZLES, solve
from tetris.replay import MAX_DURATION_MS
from tetris.slides import Slide
from tetris.svg.drawing import CELL

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"


def pictures():
    return {
        "slot.svg": svg.render(PUZZLES["slot"].game()),
        "slot-solved.svg": svg.render(solve(PUZZLES["slot"]).placements[0]),
        "finale.svg": svg.render(PUZZLES["finale"].game()),
        **how_it_works(),
    }


def how_it_works():
    def drawn(rows, caption, height=4):
        return svg.render(Board.parse(rows), rows=height, caption=caption)

    turns = "..T....T.........T../.TTT...TT..TTT..TT../.......T....T....T../" + "." * 20
    bag = ".....J.....L.OO..SS..T..ZZ./IIII.JJJ.LLL.OO.SS..TTT..ZZ/" + "." * 27
    full = "##.......I/#########I/####.####I/#########I"
    layers = start("T", "###....###", height=6, previews=0)
    return {
        "rotations.svg": drawn(turns, "Each is a quarter turn clockwise from the last", 5),
        "collision.svg": drawn("##..T...../###TTT....", "Only the right is free"),
        "bag.svg": drawn(bag, "One bag"),
        "rows-full.svg": drawn(full, "Two rows are full"),
        "rows-cleared.svg": drawn(str(Board.parse(full).cleared()), "The others move down"),
        "four-rows.svg": drawn("##........" + "/#########I" * 4, "800, times the level", 6),
        "layers.svg": svg.render(layers, caption="Board, ghost and piece"),
    }


def cells_of(subject, colour):
    """Return the cells of one colour in a subject's picture, each as (column, row from the top)."""
    squares = ElementTree.fromstring(subject._repr_svg_()).findall(f"*[@fill='{colour}']")
    return {tuple(int(float(square.get(axis)) // CELL) for axis in "xy") for square in squares}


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


GAME = bots.play(simple.bot, Rules.preset("marathon"), seed=1, pieces=9, pace=2)
NASTY = '</text><script>alert(1)</script> & "\0'
# Ten pages, as full as a fumen can be, and each with a long comment.
FULL = fumen.read(
    fumen.write(
        fumen.Page(Board.parse(f"{'IJLOSTZX.I'[n:]}{'IJLOSTZX.I'[:n]}/" * 23), None, f"{n} " * 60)
        for n in range(10)
    )
)


def size_of(picture):
    return [ElementTree.fromstring(picture).get(name) for name in ("width", "height")]


@pytest.mark.parametrize("subject", [FULL, FULL[0], PUZZLES["slot"], GAME.replay()])
def test_a_fumen_a_puzzle_and_a_replay_draw_themselves(subject):
    assert ElementTree.fromstring(subject._repr_svg_()).findtext("{*}title")


def test_ten_pages_animate_in_under_30_kb_with_no_script():
    picture = svg.render(FULL, animate=True)
    tags = {element.tag.partition("}")[2] for element in ElementTree.fromstring(picture).iter()}
    assert len(picture.encode()) < 30_000
    assert "style" in tags and tags.isdisjoint({"script", "animate", "set", "foreignObject"})


def test_diagrams_with_the_same_rows_line_up():
    subjects = [Board.empty(), Board.parse("T........./" * 9), FULL[3]]
    assert len({tuple(size_of(svg.render(s, rows=6, caption="A"))) for s in subjects}) == 1
    assert len({tuple(size_of(svg.render(FULL, page=n))) for n in range(1, 11)}) == 1


def test_a_page_of_a_replay_is_that_piece():
    picture = ElementTree.fromstring(svg.render(GAME.replay(), page=3))
    squares = picture.findall(f"*[@width='{CELL - 1}']")
    assert len({(square.get("x"), square.get("y")) for square in squares}) == 12


@pytest.mark.parametrize("animate", [False, True])
def test_comments_and_captions_stay_text(animate):
    pages = [fumen.Page(Board.empty(), None, NASTY)] * 2
    for picture in (svg.render(pages, animate=animate), svg.render(FULL, caption=NASTY)):
        root = ElementTree.fromstring(picture)
        assert root.find(".//{*}script") is None
        assert "<script>" in "".join("".join(root.find(".//{*}text").itertext()).split())


@pytest.mark.parametrize("wrong", [{"page": 0}, {"page": 11}, {"rows": 3}, {"theme": "blue"}])
def test_a_wrong_option_is_named(wrong):
    with pytest.raises(ValueError, match=f"{next(iter(wrong))} must be"):
        svg.render(FULL, **wrong)


if __name__ == "__main__":
    for name, picture in pictures().items():
        (FOLDER / name).write_text(picture, "utf-8")


@pytest.mark.parametrize("animate", [False, True])
def test_each_page_is_measured_once(monkeypatch, animate):
    measured = []
    monkeypatch.setattr(Slide, "height", property(lambda slide: measured.append(slide) or 1))
    svg.render([fumen.Page(Board.parse("#........."))] * 50, animate=animate)
    assert len(measured) == 50


@pytest.mark.parametrize("animate", [False, True])
def test_a_short_text_that_plays_for_days_is_refused_after_little_work(monkeypatch, animate):
    waits, advance = [], Game.advance
    monkeypatch.setattr(Game, "advance", lambda game, ms: waits.append(ms) or advance(game, ms))
    rules = {"extends": "zen@1", "start_level": 30}
    with pytest.raises(ValueError, match=r"too long to draw|over 1,000 pieces"):
        svg.render(Replay.decode(written(rules=rules, ms=MAX_DURATION_MS)), animate=animate)
    assert len(waits) <= 50_000


def test_days_in_which_nothing_happens_are_drawn():
    rules = {"extends": "zen@1", "gravity": False}
    assert "A game of Zen" in svg.render(Replay.decode(written(rules=rules, ms=MAX_DURATION_MS)))


def test_a_replay_of_too_many_inputs_is_refused_unplayed():
    replay = Replay.decode(written(bytes(2 * 200_001), inputs=200_001))
    with pytest.raises(ValueError, match="over 200,000 inputs"):
        svg.render(replay)
    assert replay._repr_svg_() is None
