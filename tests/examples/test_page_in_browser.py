"""docs/examples/page plays in a browser, and its loader explains each failure."""

import codecs
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.support.browser.effects import LISTEN
from tests.support.browser.pages_server import named, serve_like_pages
from tests.support.browser.player import PHONE, Player
from tests.support.paths import ROOT
from tetris import Button, Rules
from tetris_web.builder.config import Sources
from tetris_web.builder.files import write_files
from tetris_web.builder.own_page import assemble_page
from tetris_web.builder.page_folder import PageFolder

# Each opaque square of the field, as [x, y].
SOLID = """(() => {
  const { width, height } = field, size = width / 10, pen = field.getContext("2d");
  const { data } = pen.getImageData(0, 0, width, height), found = [];
  for (let y = 0; y < 22; y++) for (let x = 0; x < 10; x++) {
    const at = (height - (y + 0.5) * size) * width + (x + 0.5) * size;
    if (data[4 * at + 3] === 255) found.push([x, y]);
  }
  return found;
})()"""
PAINTED = "(c) => c.getContext('2d').getImageData(0, 0, c.width, c.height).data.some(Boolean)"


@pytest.fixture(scope="module")
def example():
    return assemble_page(PageFolder(ROOT / "docs/examples/page"), Sources())


@pytest.fixture
def serve():
    with ExitStack() as servers:
        yield lambda files: servers.enter_context(serve_like_pages(files)).url


@pytest.fixture
def open_example(example, serve, new_page):
    def open_(**context_options):
        url = serve(example)
        page = new_page(also_from=url, **context_options)
        page.add_init_script(LISTEN)
        page.goto(url)
        expect(page.locator("#note")).to_contain_text("to play")
        effects = sum(name.startswith("sounds/") for name in example) - 1
        page.wait_for_function(f"decoded.size === {effects}")
        return Player(page)

    return open_


@pytest.fixture
def failure(browser):
    """Return what a page says when it cannot start. It logs that too, which `new_page` forbids."""
    with browser.new_context() as context:

        def read(url):
            page = context.new_page()
            page.goto(url)
            return page.get_by_role("alert").inner_text()

        yield read


def until_square(player, condition):
    player.page.wait_for_function(f"{SOLID}.some(([x, y]) => {condition})")


def test_a_game_by_keys(open_example):
    player = open_example()
    page, note = player.page, player.page.locator("#note")
    assert page.locator("#next").evaluate(PAINTED) and not page.locator("#hold").evaluate(PAINTED)
    player.keys("ArrowLeft")
    expect(note).to_be_hidden()
    until_square(player, "y < 19")  # by gravity alone
    page.keyboard.down("ArrowLeft")
    until_square(player, "x === 0")
    page.keyboard.up("ArrowLeft")
    player.keys("Space", "c")
    stack = [(x, y) for x, y in page.evaluate(SOLID) if y < 2]
    assert len(stack) == 4 and min(stack)[0] == 0
    assert int(page.inner_text("#score")) > 0 and page.locator("#hold").evaluate(PAINTED)
    assert {"move", "drop", "hold"} <= set(page.evaluate("heard"))
    page.wait_for_function("!music.paused && music.currentTime > 0")

    # A tile's face is its piece's colour, lightened by 0x30 parts in 255.
    x, y = stack[0]
    face = player.field(selector="#field")[y][x][:3]
    colours = (bytes.fromhex(colour[1:]) for _, colour in Rules.preset("marathon").colours)
    assert face in [
        pytest.approx([c + (255 - c) * 48 / 255 for c in rgb], abs=2) for rgb in colours
    ]

    player.keys("p")
    expect(note).to_contain_text("to play")
    assert page.evaluate("music.paused")
    player.keys("p", *["Space"] * 30)
    expect(note).to_have_text("Game over")
    assert "over" in page.evaluate("heard")
    player.keys("Backspace")
    expect(note).to_be_hidden()
    assert (page.inner_text("#score"), len(page.evaluate(SOLID))) == ("0", 4)
    page.evaluate("dispatchEvent(new Event('blur'))")
    expect(note).to_contain_text("to play")


def test_a_game_by_touch(open_example):
    player = open_example(**PHONE)
    page, note = player.page, player.page.locator("#note")
    for element in page.locator("canvas, #buttons button").all():
        expect(element).to_be_in_viewport(ratio=1)
    player.tap_button(Button.RIGHT)
    expect(note).to_be_hidden()
    player.hold_button(Button.RIGHT)
    until_square(player, "x === 9")
    player.lift(0)
    player.tap_button(Button.HARD_DROP)
    until_square(player, "x === 9 && y < 2")
    assert "drop" in page.evaluate("heard")
    page.tap("[data-button=PAUSE]")
    expect(note).to_contain_text("to play")
    page.tap("[data-button=RESTART]")
    expect(note).to_be_hidden()
    assert (page.inner_text("#score"), len(page.evaluate(SOLID))) == ("0", 4)


def test_the_keys_still_work_after_a_click_on_a_button(open_example):
    player = open_example()
    player.page.click("[data-button=RESTART]")
    player.keys("Space")
    expect(player.page.locator("#score")).not_to_have_text("0")


@pytest.mark.parametrize("name", ["pyodide.asm.wasm", "pyodide.asm.mjs", "library.", "code."])
def test_a_missing_file_is_named(example, serve, failure, name):
    files = {path: file for path, file in example.items() if path != named(example, name)}
    assert name in failure(serve(files))


def test_a_damaged_wasm_is_reported(example, serve, failure):
    wasm = named(example, "pyodide.asm.wasm")
    assert "cut short or damaged" in failure(serve({**example, wasm: example[wasm][:100_000]}))


def test_a_page_opened_from_disk_asks_for_a_server(example, failure, tmp_path):
    write_files(tmp_path, example)
    assert "web server" in failure((tmp_path / "index.html").as_uri())


def test_windows_files_run_and_an_error_in_them_is_shown_with_its_line(serve, failure, tmp_path):
    texts = {
        "index.html": "<!doctype html>\n<title>Café</title>\n",
        "main.py": "from parts.fault import fail\ndef start(sounds):\n    fail(sounds['move'])\n",
        "parts/fault.py": "from js import document\n"
        "def fail(url):\n    raise ValueError(f'{document.title} é {url}')\n",
    }
    files = {n: codecs.BOM_UTF8 + t.replace("\n", "\r\n").encode() for n, t in texts.items()}
    write_files(tmp_path, files)
    message = failure(serve(assemble_page(PageFolder(tmp_path), Sources())))
    assert message.startswith("parts/fault.py, line 3\nValueError: Café é sounds/move.mp3")
    assert '"main.py", line 3' in message
