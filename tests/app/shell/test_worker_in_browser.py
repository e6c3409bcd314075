"""The worker runs a module of the test's, driven from the page's own Python."""

import gzip
import json
import re

import pytest

from tests.support.browser.pages_server import named, serve_like_pages
from tests.support.browser.player import Player
from tetris_web.builder.files import packed, unzipped, zipped

ECHO = """
def serve(send):
    return lambda message: send({"quotient": 12 // message["by"]})
"""
MAIN = """
import js
from pyodide.ffi import to_js
from tetris_web.binding.callbacks import Callbacks
from tetris_web.app.shell.browser.worker import BrowserWorker

def start(texts):
    callbacks, heard = Callbacks(), []
    js.fourfold.state = callbacks.proxy(lambda: to_js({"heard": heard}))
    worker = BrowserWorker("echo", heard.append, heard.append)
    for number in (3, 4, 0, 6):
        worker.send({"by": number})
"""


@pytest.fixture
def server(site):
    """Serve the real site, with MAIN in place of the game."""
    code = named(site, "code.")
    files = unzipped(gzip.decompress(site[code]))
    del files["tetris_web/app/main.pyc"]
    files |= {"tetris_web/app/main.py": MAIN.encode(), "echo.py": ECHO.encode()}
    archive = packed(zipped(files))
    size = rb'(%s","size":)\d+' % code.encode()
    page = re.sub(size, rb"\g<1>%d" % len(archive), site["index.html"])
    with serve_like_pages({**site, code: archive, "index.html": page}) as server:
        yield server


@pytest.fixture
def page(browser):
    with browser.new_context(service_workers="block") as context:
        yield context.new_page()


def test_messages_wait_for_the_worker_and_an_error_ends_it_even_in_a_sandbox(page, server):
    page.goto(server.url + "nothing")
    page.set_content(f'<iframe sandbox="allow-scripts" src="{server.url}?autoload=1"></iframe>')
    *answers, failure = Player(page, page.frames[1]).until("s.heard?.length >= 3")["heard"]
    assert answers == [{"quotient": 4}, {"quotient": 3}]
    assert "ZeroDivisionError" in failure


@pytest.mark.parametrize(
    ("role", "told"), [("script", "did not load"), ("library", "could not download")]
)
def test_a_worker_that_lacks_a_file_says_so(page, server, role, told):
    html = server.files["index.html"].decode()
    html = re.sub(rf'("{role}":)"[^"]*"', r"\1" + json.dumps("absent"), html)
    server.files["index.html"] = html.encode()
    page.goto(server.url)
    [failure] = Player(page).until("s.heard?.length")["heard"]
    assert told in failure
