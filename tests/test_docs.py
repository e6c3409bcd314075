"""The examples in the documentation work. To check another page, add it to PAGES."""

import re
from pathlib import Path

import pytest

from tetris import Rules
from tetris.drills import Drill, deal
from tetris.rules import KEYS

ROOT = Path(__file__).parent.parent
# Each page, and what reads its TOML blocks.
PAGES = {
    "README.md": Rules.from_toml,
    "docs/rules.md": Rules.from_toml,
    "docs/engine.md": Rules.from_toml,
    "docs/bots.md": Rules.from_toml,
    "docs/training.md": Rules.from_toml,
    "docs/puzzles.md": Rules.from_toml,
    "docs/coach.md": Rules.from_toml,
    "docs/practice.md": lambda text: deal(Drill.from_toml(text), seed=0),
    "docs/fumen.md": Rules.from_toml,
    "docs/pictures.md": Rules.from_toml,
    "docs/posts.md": Rules.from_toml,
    "docs/front-end.md": Rules.from_toml,
    "docs/session.md": Rules.from_toml,
}


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


@pytest.mark.parametrize("page", PAGES)
def test_the_examples_work(page):
    """A page's Python blocks run in order, and share their names."""
    text, names = text_of(page), {}
    blocks = list(re.finditer(r"^```(python|toml)\n(.*?)^```", text, re.MULTILINE | re.DOTALL))
    assert blocks
    for block in blocks:
        source = "\n" * text.count("\n", 0, block.start(2)) + block[2]  # keeps line numbers true
        if block[1] == "python":
            exec(compile(source, ROOT / page, "exec"), names)
        else:
            PAGES[page](source)


def test_every_setting_is_documented():
    keys = [*KEYS, *Rules.preset("marathon").scoring.__slots__]
    assert [key for key in keys if not re.search(rf"`\[?{key}\b", text_of("docs/rules.md"))] == []
