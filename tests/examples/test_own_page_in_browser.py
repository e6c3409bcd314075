"""A page of one's own has a poster, progress, offline play with safe updates, and its errors."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.support.browser.offline import cut_off
from tests.support.browser.pages_server import named, serve_like_pages
from tests.support.browser.player import PLAIN_PHONE, Player
from tetris_web.builder.config import Sources
from tetris_web.builder.files import write_files
from tetris_web.builder.own_page import assemble_page
from tetris_web.builder.page_folder import PageFolder
from tetris_web.cli.new import starter_files

STARTER = starter_files("blocks", "")
POST = """<!doctype html><meta name="viewport" content="width=device-width">
<link rel="icon" href="data:,">
<iframe src="{}" width="360" height="560"></iframe><div style="height: 5000px"></div>"""
# It never pauses by itself, and has no way to resume.
ENDLESS = b"""import js
from tetris import Game, Rules
from tetris.session import Person, Round
from tetris_web.binding.driver import Driver
from tetris_web.binding.timing import now

def start(sounds):
    global driver
    driver = Driver(Round(Person(Game(Rules.preset("zen"), seed=1))))
    driver.listeners.append(lambda _: setattr(js.document, "title", str(driver.round.phase)))
    driver.start(now())
"""


@pytest.fixture
def build(tmp_path_factory):
    def build(changes=None, **options):
        write_files(folder := tmp_path_factory.mktemp("page"), STARTER | (changes or {}))
        return assemble_page(PageFolder(folder), Sources(), **options)

    return build


@pytest.fixture
def serve():
    with ExitStack() as servers:
        yield lambda files: servers.enter_context(serve_like_pages(files))


def in_a_post(server, page, query=""):
    server.files["/post.html"] = POST.format(server.url + query).encode()
    page.goto(server.url.replace("127.0.0.1", "localhost").replace("/fourfold/", "/post.html"))
    return Player(page, page.frames[1])


def test_in_a_post_it_waits_for_a_click_takes_the_keys_and_gives_them_back(build, serve, browser):
    server = serve(site := build())
    with browser.new_context(locale="es") as context:
        player = in_a_post(server, page := context.new_page())
        player.until_screen("poster")
        expect(player.view.locator("#panel")).to_have_text(
            "Blocks Pulsa para jugar", use_inner_text=True
        )
        assert sum(len(site.get(name, b"")) for name in dict(server.sent)) < 60_000
        player.press("#wake")
        expect(note := player.view.locator("#note")).to_contain_text("to play")
        player.keys("ArrowLeft", "Space")
        expect(player.view.locator("#score")).not_to_have_text("0")
        score = player.view.inner_text("#score")
        page.evaluate("scrollTo(0, 1000)")
        expect(note).to_contain_text("to play")
        player.view.wait_for_function("!document.hasFocus()")
        player.keys("Space")
        page.wait_for_function("scrollY > 1000")
        assert player.view.inner_text("#score") == score
        expect(player.view.locator("#away")).to_be_visible()
        player.press("#note")
        expect(player.view.locator("#away")).to_be_hidden()


def test_a_page_that_never_pauses_stops_out_of_view_and_goes_on_in_view(build, serve, browser):
    with browser.new_context() as context:
        server = serve(build({"main.py": ENDLESS}))
        player = in_a_post(server, context.new_page(), "?autoload=1")
        for top, phase in ((0, "playing"), (1000, "paused"), (0, "playing")):
            player.page.evaluate(f"scrollTo(0, {top})")
            player.view.wait_for_function(f"document.title === '{phase}'", polling=20)


def test_an_update_waits_for_the_next_visit_and_never_mixes_its_files_in(build, serve, browser):
    def release(level):
        main = STARTER["main.py"] + b'LEVEL = "level 1.txt"\n'
        return build({"main.py": main, "level 1.txt": level})

    def level_in(page):
        return page.evaluate("fetch('level 1.txt').then((reply) => reply.text())")

    def visit():
        (page := context.new_page()).goto(server.url)
        expect(page.locator("#offline-status")).to_have_text("Ready to play offline")
        return page

    server = serve(release(b"old"))
    with browser.new_context(**PLAIN_PHONE) as context:
        old = visit()
        old.evaluate("void (navigator.serviceWorker.oncontrollerchange = () => (replaced = true))")
        server.files = dict(release(b"new"))
        old.evaluate("dispatchEvent(new Event('online'))")
        old.wait_for_function("window.replaced")
        cut_off(old, server)
        new = visit()
        assert (level_in(old), level_in(new)) == ("old", "new")
        for button in ("LEFT", "HARD_DROP"):
            new.tap(f"[data-button={button}]")
        expect(new.locator("#score")).not_to_have_text("0")


def test_progress_is_shown_and_a_failed_download_can_be_tried_again(build, serve, browser):
    server = serve(site := build())
    del server.files[named(site, "code.")]
    with browser.new_context() as context:
        (page := context.new_page()).goto(server.url)
        expect(page.get_by_role("alert")).to_contain_text("missing from this site")
        server.files |= site
        page.click("#retry")
        expect(page.get_by_role("progressbar")).to_be_visible()
        expect(page.locator("#note")).to_contain_text("to play")
        expect(page.locator("#panel")).to_be_hidden()


@pytest.mark.parametrize("developing", [True, False])
def test_an_error_in_play_is_shown_with_its_line(build, serve, browser, developing):
    line = b"        game = driver.game\n"
    faults = b"        assert not game.pieces, 'one'\n        random.randrange(2 - game.pieces)\n"
    number = STARTER["main.py"].partition(line)[0].count(b"\n") + 2
    site = build(
        {"main.py": STARTER["main.py"].replace(line, line + faults)}, developing=developing
    )
    with browser.new_context() as context:
        player = Player(page := context.new_page())
        page.goto(serve(site).url)
        player.until_screen("running")
        player.keys("ArrowLeft", "Space", "Space")
        words = page.get_by_role("alert").inner_text()
        if developing:
            assert words.startswith(f"main.py, line {number}\nAssertionError: one")
            assert "assert not game.pieces" in words
        else:
            assert words.startswith(f"main.py, line {number + 1}\nValueError")
        page.click("#close")
        player.until_screen("running")


def test_a_wrong_id_and_a_wrong_result_are_shown_with_a_line(build, serve, browser):
    rules = b"def explode(lock):\n    return lock.board\n"
    rules += b'RULES = Rules.preset("zen").changed(on_lock=explode)'
    main = STARTER["main.py"].replace(b'RULES = Rules.preset("marathon")', rules)
    main = main.replace(b'by_id("lines")', b'by_id("lines" if game.held is None else "lnes")')
    lines = main.decode().splitlines()
    with browser.new_context() as context:
        player = Player(page := context.new_page())
        page.goto(serve(build({"main.py": main})).url)
        player.until_screen("running")
        for key, text, words in (
            ("Space", "def explode", "returned a Board"),
            ("c", "lnes", "id 'lnes'"),
        ):
            number = next(n for n, line in enumerate(lines, 1) if text in line)
            player.keys("ArrowLeft", key)
            expect(page.locator("#summary")).to_contain_text(f"main.py, line {number}")
            expect(page.locator("#summary")).to_contain_text(words)
            page.click("#close")
