"""The builder tries an owner's bot in Pyodide, and writes a link's preview."""

import re

import pytest

from tetris_web.builder.files import read_files
from tetris_web.cli.main import main

pytestmark = pytest.mark.builds
FIRST = "def bot(view):\n    return view.placements[0]\n"


@pytest.fixture
def build(tmp_path):
    def build_with(source, more=""):
        (tmp_path / "My Bot.py").write_text(source)
        (tmp_path / "site.toml").write_text(f'bots = ["My Bot.py"]\n{more}')
        return main(["--config", str(tmp_path / "site.toml"), "--out", str(tmp_path / "out")])

    return build_with


@pytest.mark.parametrize(
    ("source", "told"),
    [
        ("x = (\n" + FIRST, r"(?s)line 1.*SyntaxError"),
        ("def robot(view): pass", "no function named bot"),
        ("import numpy\n" + FIRST, "(?s)No module named 'numpy'.*standard library"),
        ("def bot(view): return 3", "must return one of view.placements"),
    ],
)
def test_a_bot_that_would_fail_its_readers_stops_the_build(build, capsys, tmp_path, source, told):
    assert build(source) == 1
    assert re.search(r"My Bot\.py: ", said := capsys.readouterr().err) and re.search(told, said)
    assert not (tmp_path / "out").exists()


def test_a_bot_has_the_whole_library_and_a_link_has_a_preview(build, tmp_path):
    (tmp_path / "card.PNG").write_bytes(b"picture")
    more = 'url = "https://example.org/a&b"\npicture = "card.PNG"'
    assert build("import fractions, statistics, heapq\n" + FIRST, more) == 0
    site = read_files(tmp_path / "out", ["**/*"])
    tags = dict(re.findall(r'property="og:(\w+)" content="(.*?)"', site["index.html"].decode()))
    assert (tags["title"], tags["url"]) == ("Fourfold", "https://example.org/a&amp;b/")
    assert site[tags["image"].removeprefix(tags["url"])] == b"picture"
