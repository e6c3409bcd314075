"""These fixtures give any test the built site, a browser, or an installed wheel."""

import shutil
import sys
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urljoin

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from tests.support.browser.chromium import FLAGS, THRIFT, installed_chromium
from tests.support.browser.pages_server import serve_like_pages
from tests.support.browser.player import Player
from tests.support.installing import install_a_wheel, run
from tests.support.paths import ROOT
from tetris_web.builder.files import read_files
from tetris_web.builder.runtime import find_program

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def run_folder(tmp_path_factory, worker_id):
    """Give a folder that all of this run's workers share."""
    folder = tmp_path_factory.getbasetemp()
    return folder if worker_id == "master" else folder.parent


@pytest.fixture(scope="session")
def site(run_folder, pytestconfig):
    """Give the real site's files, by name, from one run of build.py, or from `--site`."""
    if given := pytestconfig.getoption("site"):
        assert (given / "index.html").exists(), f"there is no built site in {given}"
        return read_files(given, ["**/*"])
    out = run_folder / "dist"
    with FileLock(run_folder / "dist.lock"):
        if not (out / "index.html").exists():
            run(sys.executable, ROOT / "build.py", "--out", out)
    return read_files(out, ["**/*"])


@pytest.fixture(scope="session")
def wheel_home(run_folder):
    """Give a folder with the project's wheel, and a `venv` that has it and MkDocs installed."""
    home = run_folder / "wheel"
    with FileLock(run_folder / "wheel.lock"):
        if not (home / "venv").exists():
            install_a_wheel(home)
    return home


@pytest.fixture(scope="session")
def node_modules():
    """Give the npm packages that tests use, installed afresh only when their lock has changed."""
    project = ROOT / "tests" / "javascript"
    lock, modules = project / "package-lock.json", project / "node_modules"
    installed = modules / ".installed-lock.json"
    with FileLock(project / ".install.lock"):
        if not installed.exists() or installed.read_bytes() != lock.read_bytes():
            run(find_program("npm"), "ci", "--no-audit", "--no-fund", cwd=project)
            shutil.copy(lock, installed)
    return modules


@pytest.fixture(scope="session")
def browser():
    """Start Chromium. Without one, a test fails and is not skipped."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=installed_chromium(), args=FLAGS + THRIFT)


@pytest.fixture(scope="session")
def site_url(site):
    with serve_like_pages(site) as server:
        yield server.url


@pytest.fixture
def server(site):
    """Serve the real site from a server of this test's own, whose files it may spoil."""
    with serve_like_pages(site) as server:
        yield server


@pytest.fixture
def new_page(browser, site_url):
    """Make blank pages, each with its own storage, from Playwright's context options.

    The test fails if one logs an error, throws one, or asks another origin for anything.
    `also_from` names a second server that is the test's own.
    """
    own_addresses = [urljoin(site_url, "/"), "blob:", "data:"]
    faults = []

    def check_message(message):
        if message.type == "error":
            faults.append(f"console error: {message.text} ({message.location['url']})")

    def check_request(request):
        if not request.url.startswith(tuple(own_addresses)):
            faults.append(f"request to another origin: {request.url}")

    def make(also_from=None, **context_options):
        if also_from:
            own_addresses.append(also_from)
        context = contexts.enter_context(browser.new_context(**context_options))
        context.on("console", check_message)
        context.on("request", check_request)
        context.on("weberror", lambda event: faults.append(f"page error: {event.error}"))
        return context.new_page()

    with ExitStack() as contexts:
        yield make
    if faults:
        pytest.fail("\n".join(faults), pytrace=False)


@pytest.fixture
def visit(new_page, site_url):
    """Open the site with a query and Playwright's context options; return its `Player`.

    `stored` is what an earlier visit left in localStorage. `script` runs before the page's own.
    """

    def open_site(query="", stored=None, script=None, **context_options):
        if stored:
            items = [{"name": key, "value": text} for key, text in stored.items()]
            origin = {"origin": urljoin(site_url, "/").rstrip("/"), "localStorage": items}
            context_options["storage_state"] = {"origins": [origin]}
        player = Player(new_page(**context_options))
        if script:
            player.page.add_init_script(script)
        player.page.goto(site_url + query)
        player.until("s.screen !== 'loading'")
        return player

    return open_site


def pytest_addoption(parser):
    parser.addoption("--site", type=Path, help="a built site, to use in place of a new one")


def pytest_configure(config):
    config.addinivalue_line("markers", "builds: it runs Pyodide or pip, so --fast leaves it out")
    config.addinivalue_line("markers", "browser: it opens Chromium, so --fast leaves it out")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"site", "wheel_home"} & set(item.fixturenames):
            item.add_marker("builds")
        if "browser" in item.fixturenames:
            item.add_marker("browser")
