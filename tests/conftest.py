"""Fixtures that more than one folder of tests needs."""

import shutil
import sys
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import FLAGS, THRIFT, installed_chromium
from tests.installing import install_a_wheel, run
from tetris_web.builder.files import read_files
from tetris_web.builder.runtime import find_program

ROOT = Path(__file__).parent.parent
expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def run_folder(tmp_path_factory, worker_id):
    """A folder that all of this run's workers share."""
    folder = tmp_path_factory.getbasetemp()
    return folder if worker_id == "master" else folder.parent


@pytest.fixture(scope="session")
def site(run_folder, pytestconfig):
    """The real site's files, by name, from one run of build.py, or from `--site`."""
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
    """A folder with the project's wheel in it, and a `venv` that has it and MkDocs installed."""
    home = run_folder / "wheel"
    with FileLock(run_folder / "wheel.lock"):
        if not (home / "venv").exists():
            install_a_wheel(home)
    return home


@pytest.fixture(scope="session")
def node_modules():
    """The npm packages that tests use, installed afresh only when their lock has changed."""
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
    """Chromium. Without one, a test fails and is not skipped."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=installed_chromium(), args=FLAGS + THRIFT)


def pytest_addoption(parser):
    parser.addoption("--site", type=Path, help="a built site, to use in place of a new one")


def pytest_configure(config):
    config.addinivalue_line("markers", "builds: it runs Pyodide or pip, so --fast leaves it out")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"site", "wheel_home"} & set(item.fixturenames):
            item.add_marker("builds")
