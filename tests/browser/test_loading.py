"""From the first request to the hand-over to Python, and each way that this can fail."""

from collections import Counter

import pytest

from benchmarks.visits import stock_site, visit
from tests.browser.pages_server import serve_like_pages
from tests.site.miniature import miniature
from tetris_web.site.assemble import assemble
from tetris_web.site.config import SiteConfig, Sources
from tetris_web.site.markup import read_texts

TEXTS = read_texts(Sources().page / "locales" / "en.toml")
DOWNLOADS = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "library.", "code."]


@pytest.fixture
def server(site):
    """The real site on a server of this test's own, whose files it may spoil."""
    with serve_like_pages(site) as server:
        yield server


@pytest.fixture
def page(browser):
    """A page that is allowed to log errors."""
    with browser.new_context() as context:
        yield context.new_page()


def named(site, start):
    [name] = (name for name in site if name.rpartition("/")[2].startswith(start))
    return name


def wait_until_playable(page):
    page.wait_for_function("() => performance.getEntriesByName('fourfold:playable').length")


def error_shown(page, url):
    page.goto(url)
    page.wait_for_selector("body[data-screen=error]", state="attached")
    assert page.evaluate("fourfold.state()") == {"screen": "error"}
    assert page.is_visible("#load-error")
    return page.text_content("#load-error")


def test_the_game_loads_cleanly_and_puts_back_what_the_loader_borrowed(new_page, site_url):
    page = new_page()
    page.goto(site_url)
    wait_until_playable(page)
    assert page.evaluate("fourfold.state().screen") == "ready"
    assert "[native code]" in page.evaluate("String(fetch)")
    assert "[native code]" in page.evaluate("String(WebAssembly.instantiateStreaming)")


def test_each_file_is_downloaded_once_even_with_no_cache(page, server, site):
    page.route("**/*", lambda route: route.continue_())  # Routing turns the HTTP cache off.
    page.goto(server.url)
    wait_until_playable(page)
    counts = Counter(name for name, _ in server.sent)
    assert [counts[named(site, start)] for start in DOWNLOADS] == [1] * len(DOWNLOADS)


def test_downloads_do_not_wait_for_each_other_and_progress_is_true(page, server, site):
    sizes = {start: len(site[named(site, start)]) for start in DOWNLOADS}
    held = []
    page.route("**/pyodide.mjs", lambda route: held.append(route))
    page.goto(server.url, wait_until="domcontentloaded")

    all_but_one = 1 - sizes["pyodide.mjs"] / sum(sizes.values())
    page.wait_for_function(
        "share => Math.abs(document.getElementById('progress').value - share) < 1e-9",
        arg=all_but_one,
    )
    assert page.evaluate("fourfold.state()") == {"screen": "loading"}

    held[0].continue_()
    wait_until_playable(page)
    assert page.evaluate("document.getElementById('progress').value") == 1


@pytest.mark.parametrize("start", DOWNLOADS)
def test_a_missing_file_is_named(page, server, site, start):
    name = named(site, start)
    del server.files[name]
    assert error_shown(page, server.url) == TEXTS["load.download"].format(file=name)


@pytest.mark.parametrize("start", ["pyodide.asm.wasm", "library.", "code."])
def test_a_file_cut_short_is_named(page, server, site, start):
    name = named(site, start)
    server.files[name] = site[name][:-100]
    assert error_shown(page, server.url) == TEXTS["load.damaged"].format(file=name)


def test_wasm_that_the_browser_cannot_compile(page, server, site):
    name = named(site, "pyodide.asm.wasm")
    server.files[name] = bytes(len(site[name]))
    assert error_shown(page, server.url) == TEXTS["load.unsupported"]


def test_a_browser_without_webassembly(page, server):
    page.add_init_script("delete window.WebAssembly")
    assert error_shown(page, server.url) == TEXTS["load.unsupported"]


def test_a_python_error_at_the_start_logs_its_file_and_line(page, tmp_path):
    sources = miniature(tmp_path, {"tetris_web/app/main.py": "def start():\n    1 / 0"})
    logged = []
    page.on("console", lambda message: logged.append(message.text))
    with serve_like_pages(assemble(SiteConfig(), sources)) as server:
        assert error_shown(page, server.url) == TEXTS["load.crashed"]
    assert 'File "tetris_web/app/main.py", line 2, in start' in "".join(logged)


def test_the_download_is_at_most_85_percent_of_stock_pyodide(page, server):
    game = visit(page.context, server.url)
    with serve_like_pages(stock_site()) as baseline:
        stock = visit(page.context, baseline.url)
    # The server's own count shows that the browser's left no large file out.
    assert game.size >= sum(size for name, size in server.sent if not name.endswith(".mp3")) * 0.99
    assert game.size <= 0.85 * stock.size
