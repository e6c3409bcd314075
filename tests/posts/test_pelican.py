"""The real Pelican builds a blog with `fourfold` blocks in it."""

import os
import re
import subprocess
import sys
from itertools import takewhile
from urllib.parse import urljoin

import pytest

from tests.support.paths import ROOT
from tests.support.staging import played
from tetris_web.builder.files import write_files

SETTINGS = """
from tetris_web.posts.blocks import FourfoldExtension
MARKDOWN = {"extensions": ["extra", FourfoldExtension(site="game")]}
TIMEZONE, THEME = "UTC", "notmyidea"
ARTICLE_URL = ARTICLE_SAVE_AS = "posts/2026/{slug}.html"
"""
HEAD = "Title: Openers\nDate: 2026-01-02\nCategory: Guides\n\n"
PICTURES = f"""
```fourfold
XX.X
```

```fourfold animate rows=6
{played("sprint", 30).replay().encode()}
```

Build the slot first.

```fourfold play
slot
```
"""
PAGES = ["index.html", "category/guides.html", "posts/2026/openers.html"]
FAULTY = "```fourfold\nslop\n```"


def pelican(folder, post, settings="", *arguments):
    files = {"content/openers.md": HEAD + post, "pelicanconf.py": SETTINGS + settings}
    write_files(folder, {name: text.encode() for name, text in files.items()})
    paths = [str(ROOT), str(ROOT / "web"), *sys.path]
    return subprocess.Popen(
        [sys.executable, "-m", "pelican", "content", *arguments],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(paths), "COLUMNS": "500"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def built(folder, settings):
    with pelican(folder, PICTURES, settings) as build:
        said = build.stdout.read()
    assert build.returncode == 0, said
    return {name: (folder / "output" / name).read_text("utf-8") for name in PAGES}


def test_a_summary_has_whole_pictures_and_a_description_has_only_prose(tmp_path):
    # The theme shows the newest article in full, and only the others as summaries.
    write_files(tmp_path, {"content/new.md": b"Title: New\nDate: 2026-02-01\n\nNews."})
    listing, _, article = built(tmp_path, "").values()
    assert re.search('name="description" content="(.*?)"', article)[1] == "Build the slot first."
    figures = re.findall("<figure.*?</figure>", article)
    assert len(figures) == 2 and all(figure in listing for figure in figures)


@pytest.mark.parametrize(
    ("settings", "root"),
    [
        ("", "https://example.org/"),
        ("SITEURL = 'https://example.org/blog'", "https://example.org/blog/"),
        ("RELATIVE_URLS = True", "https://example.org/any/where/"),
    ],
)
def test_a_relative_site_is_found_from_every_page(tmp_path, settings, root):
    for name, page in built(tmp_path, settings).items():
        [link] = re.findall('<iframe src="(.*?)"', page)
        assert urljoin(root + name, link) == f"{root}game/?puzzle=slot"


def test_a_mistake_stops_the_build(tmp_path):
    with pelican(tmp_path, FAULTY) as build:
        said = build.stdout.read()
    assert build.returncode == 1 and "Traceback" not in said
    assert "openers.md, fourfold block 1: there is no puzzle 'slop'" in said


def test_autoreload_reports_a_mistake_and_goes_on(tmp_path):
    with pelican(tmp_path, FAULTY, "", "--autoreload") as build:
        try:
            said = "".join(takewhile(lambda line: "Done" not in line, build.stdout))
            assert "fourfold block 1" in said and build.poll() is None
        finally:
            build.kill()
