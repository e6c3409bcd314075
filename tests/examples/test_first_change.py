"""A reader with only the wheel follows docs/first-change.md, from an empty folder to a post."""

import os
import re
import shlex
import subprocess
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.support.browser.offline import cut_off, open_kept
from tests.support.browser.pages_server import serve_like_pages
from tests.support.browser.player import PLAIN_PHONE, Player
from tests.support.installing import program, run
from tests.support.paths import ROOT
from tetris_web.builder.files import read_files

TUTORIAL = (ROOT / "docs/first-change.md").read_text(encoding="utf-8")
COLOUR, PIECE, SCORING, BOMB = re.findall(r"(?ms)^```python\n(.*?)^```", TUTORIAL)
NEW, SERVE = map(shlex.split, re.findall(r"(?m)^fourfold (.*)", TUTORIAL))
[IFRAME] = re.findall(r"(?m)^<iframe .*", (ROOT / "docs/own-page.md").read_text(encoding="utf-8"))
RULES = re.compile(r"(?s)(?<=# Your rules start here.\n).*(?=# Your rules end here)")


def tiles(player, rows=slice(None)):
    """Return the colour of each solid tile of the field."""
    cells = (cell for row in player.field(selector="#field")[rows] for cell in row)
    return [cell[:3] for cell in cells if cell[3] == 255]


def blow_up_the_i(player):
    expect(player.view.locator("#note")).to_contain_text("to play")
    for button, on_the_floor in (("LEFT", 0), ("HARD_DROP", 4), ("HARD_DROP", 1)):
        player.press(f"[data-button={button}]")
        assert len(tiles(player, slice(3))) == on_the_floor


@contextmanager
def serving(command, folder, options):
    """Run `serve`, and give a function that changes the rules, and returns the address."""
    arguments = [command, *SERVE, "--port", "0"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, **options) as server:

        def line_with(words):
            return next(line for line in server.stdout if words in line)

        def change(rules):
            text = (folder / "main.py").read_text(encoding="utf-8")
            (folder / ".draft").write_text(RULES.sub(lambda _: rules, text), encoding="utf-8")
            (folder / ".draft").replace(folder / "main.py")
            line_with("Built")
            return url

        try:
            url = line_with("Play at").split()[2]
            yield change
        finally:
            server.kill()


def test_from_an_empty_folder_to_a_post(wheel_home, browser, tmp_path):
    command, folder = program(wheel_home / "venv", "fourfold"), tmp_path / "bombs"
    options = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": ""}}
    run(command, *NEW, **options)

    with serving(command, folder, options) as change, browser.new_context() as context:
        player = Player(context.new_page())

        def see(rules):
            player.page.goto(change(rules))
            player.until_screen("running")

        see(COLOUR)
        assert [red > 2 * max(rest) for red, *rest in tiles(player)] == [True] * 4
        see(PIECE)
        crosses = [green > 2 * max(red, blue) for red, green, blue in tiles(player)]
        assert crosses and all(crosses)
        see(SCORING)
        player.keys(*["ArrowLeft"] * 6, "Space")
        assert 1000 < int(player.page.inner_text("#score")) < 1100
        see(BOMB)
        blow_up_the_i(player)

    workflow = (folder / ".github/workflows/publish.yml").read_text(encoding="utf-8")
    [build] = re.findall(r"run: fourfold (.*)", workflow)
    run(command, *shlex.split(build), **options | {"cwd": folder})
    with (
        serve_like_pages(read_files(folder / "dist", ["**/*"])) as pages,
        browser.new_context(**PLAIN_PHONE) as context,
    ):
        line = IFRAME.replace("https://YOU.github.io/bombs/", pages.url)
        post = f'<meta name="viewport" content="width=device-width">{line}'
        with serve_like_pages({"index.html": post.encode()}) as blog:
            (page := context.new_page()).goto(blog.url)
            (reader := Player(page, page.frames[1])).press("#wake")
            blow_up_the_i(reader)
        player = open_kept(context.new_page(), pages.url)
        cut_off(player.page, pages)
        player.page.reload()
        blow_up_the_i(player)
