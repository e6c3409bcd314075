"""An author makes pictures and embeds by `fourfold svg`, by Markdown and from Python."""

import re
from html import unescape

import pytest
from markdown import markdown

from tests.support.staging import played
from tests.support.visit import Visit
from tetris import Board, fumen, svg
from tetris.puzzles import PUZZLES, Puzzle
from tetris_web.cli.main import main
from tetris_web.posts import address, iframe, read
from tetris_web.posts.blocks import BlockError, FourfoldExtension

ROWS = "XX......../X...XXXXXX/XX.XXXXXXX"
BOARD = Board.parse(ROWS)
PAGES = fumen.read(fumen.write([fumen.Page(BOARD, None, text) for text in ("1 + 1?", "~ > ~ >")]))
TEXT = fumen.write(PAGES)
REPLAY = played("sprint", 3).replay()
PUZZLE = Puzzle.parse(ROWS, "OT", "tspin:2", hold=False)


@pytest.mark.parametrize("subject", [BOARD, PAGES, REPLAY, PUZZLE, PUZZLES["slot"]])
def test_an_address_reads_back_even_from_its_html(subject):
    link = address(subject, "https://example.org/game/", theme="light")
    assert read(link) == read(re.search('src="(.*?)"', iframe(link))[1]) == subject


def test_the_page_opens_what_an_address_was_made_from():
    assert Visit(address(PUZZLE)).scene.kind.puzzle == PUZZLE
    assert Visit(address(BOARD)).start().board == BOARD
    assert Visit(address(PAGES, page=2)).state()["comment"] == "~ > ~ >"
    assert Visit(address(REPLAY)).scene.replay == REPLAY


@pytest.mark.parametrize(
    ("text", "subject"),
    [
        (ROWS.replace("/", "\n"), BOARD),
        (TEXT, PAGES),
        (REPLAY.encode(), REPLAY),
        ("slot", PUZZLES["slot"]),
    ],
)
def test_the_command_draws_a_text_or_a_file_however_it_was_saved(text, subject, tmp_path):
    (saved := tmp_path / "in.txt").write_text(f" {text} \n\n", "utf-8-sig", newline="\r\n")
    options = ["--rows", "6", "--theme", "Light", "--caption", "é <b>", "--animate"]
    for given in (text, str(saved)):
        assert main(["svg", given, *options, "--out", str(tmp_path / "out.svg")]) == 0
        expected = svg.render(subject, rows=6, theme="light", caption="é <b>", animate=True)
        assert (tmp_path / "out.svg").read_text("utf-8") == expected


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["missing.txt"], "there is no file missing.txt"),
        (["slop"], "there is no puzzle 'slop'"),
        ([TEXT[:9]], "damaged"),
        ([TEXT, "--page", "3"], "page must be from 1 to 2"),
        ([REPLAY.encode()[:30]], "replay"),
    ],
)
def test_the_command_explains_a_mistake_and_keeps_the_last_picture(
    arguments, told, tmp_path, capsys
):
    (out := tmp_path / "out.svg").write_text("good")
    assert main(["svg", *arguments, "--out", str(out)]) == 1
    assert told in capsys.readouterr().err and out.read_text() == "good"


def html_of(text, **settings):
    return markdown(text, extensions=["fenced_code", FourfoldExtension(**settings)])


def test_a_block_becomes_a_picture_whose_caption_stays_text():
    html = html_of(f'```fourfold rows=5 caption="<b>*a*</b>"\r\n{ROWS}\r\n```')
    assert html.count("<svg") == 1 and "&lt;b&gt;*a*&lt;/b&gt;" in html and "<b>" not in html


@pytest.mark.parametrize(
    ("text", "link"),
    [
        (ROWS, address(BOARD)),
        (TEXT, address(PAGES)),
        (REPLAY.encode(), address(REPLAY)),
        ("slot", "?puzzle=slot"),
        (f"?board={ROWS}&queue=T", f"?board={ROWS}&queue=T"),
        ("?watch=mine&pace=3", "?watch=mine&pace=3"),
        ("lab.html?example=mine.py", "lab.html?example=mine.py"),
    ],
)
def test_a_block_that_asks_to_be_played_becomes_an_iframe(text, link):
    html = html_of(f"```fourfold play height=400\n{text}\n```", site="/game")
    assert unescape(re.search('<iframe src="(.*?)".* height="400"', html)[1]) == f"/game/{link}"


def test_a_block_inside_another_is_only_an_example():
    assert "<svg" not in html_of("````markdown\n```fourfold\nslot\n```\n````")


@pytest.mark.parametrize(
    ("block", "told"),
    [
        ("\nX...\nX..\n```", "row 2"),
        (" row=4\nslot\n```", "not 'row'"),
        (" rows=many\nslot\n```", "whole number"),
        (" play\nslot\n```", "`site` setting"),
        ("\nslot", "no ``` at its end"),
    ],
)
def test_a_mistake_names_its_page_and_block(block, told):
    with pytest.raises(BlockError, match=f"the page 'Openers', fourfold block 2: .*{told}"):
        html_of(f"# Openers\n\n```fourfold\nslot\n```\n\n```fourfold{block}")
