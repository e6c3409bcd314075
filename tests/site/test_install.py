"""`pip install`, from a wheel and from git, gives a `fourfold` command that works anywhere."""

import os
import re
import shutil
import subprocess
import sys
import venv
import zipfile
from urllib.request import urlopen

import pytest

from tests.conftest import ROOT
from tetris_web.site.files import read_files, write_files

PACKAGES = {"tetris": "tetris", "tetris_web": "web/tetris_web"}
PROJECT_FILES = [".gitattributes", ".gitignore", "LICENSE", "README.md", "pyproject.toml"]
LITTER = {
    "web/tetris_web/site/node/node_modules/pyodide/package.json": b"{}",
    "web/tetris_web/.hypothesis/examples": b"",
    "tetris/__pycache__/game.cpython-311.pyc": b"",
}


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.fixture
def checkout(tmp_path):
    """A copy of the working tree, so that uncommitted changes are tested too."""
    copy = tmp_path / "checkout"
    ignore = shutil.ignore_patterns("node_modules", "__pycache__", ".*")
    for folder in PACKAGES.values():
        shutil.copytree(ROOT / folder, copy / folder, ignore=ignore)
    write_files(copy, read_files(ROOT, PROJECT_FILES))
    return copy


def install(requirement, home):
    """Install into a new environment, and return its `fourfold` command."""
    venv.create(home)
    run(sys.executable, "-m", "pip", "--python", home, "install", requirement)
    command = shutil.which("fourfold", path=home / ("Scripts" if os.name == "nt" else "bin"))
    assert command
    return command


def assert_builds_and_serves(command, folder, site, **variables):
    folder.mkdir()
    options = {"cwd": folder, "env": os.environ | {"PYTHONPATH": ""} | variables}
    run(command, "build", **options)
    built = read_files(folder / "dist", ["**/*"])
    assert [name for name in built | site if built.get(name) != site.get(name)] == []

    shutil.rmtree(folder / "dist")
    serve = [command, "serve", "--port", "0"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True, **options) as server:
        try:
            addresses = (re.search(r"http://\S+", line) for line in server.stdout)
            with urlopen(next(filter(None, addresses))[0]) as response:
                assert response.read() == site["index.html"]
        finally:
            server.terminate()


def contents(folder):
    return {path: path.lstat().st_mtime_ns for path in folder.rglob("*")}


def test_from_a_wheel(checkout, site, tmp_path):
    sources = {
        name
        for package, folder in PACKAGES.items()
        for name in read_files(checkout / folder, ["**/*"], f"{package}/")
    }
    write_files(checkout, LITTER)
    run(sys.executable, "-m", "pip", "wheel", "--wheel-dir", tmp_path, checkout)
    shutil.rmtree(checkout)
    [wheel] = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert packed == sources
    assert {f"{package}/py.typed" for package in PACKAGES} <= packed

    command = install(wheel, tmp_path / "venv")
    installed = contents(tmp_path / "venv")
    # With an empty cache, every step of the builder runs from the installed files.
    cache = str(tmp_path / "cache")
    assert_builds_and_serves(command, tmp_path / "my blog", site, FOURFOLD_CACHE=cache)
    assert contents(tmp_path / "venv") == installed


def test_from_a_git_url(checkout, site, tmp_path):
    git = ["git", "-C", checkout, "-c", "user.name=Test", "-c", "user.email=test@example.com"]
    run(*git, "init")
    run(*git, "add", ".")
    run(*git, "commit", "--no-gpg-sign", "--message", "Copy the working tree")

    command = install(f"git+{checkout.as_uri()}", tmp_path / "venv")
    shutil.move(checkout, tmp_path / "elsewhere")
    installed = contents(tmp_path / "venv")
    assert_builds_and_serves(command, tmp_path / "my blog", site)
    assert contents(tmp_path / "venv") == installed
