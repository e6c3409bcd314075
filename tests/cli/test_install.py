"""`pip install`, from a wheel and from git, gives a `fourfold` command that works anywhere."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from urllib.request import urlopen

import pytest

from tests.support.installing import PACKAGES, copy_of_the_project, install, program, run
from tetris_web.builder.files import read_files, write_files


@pytest.fixture
def checkout(tmp_path):
    return copy_of_the_project(tmp_path / "checkout")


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


def test_from_a_wheel(wheel_home, site, tmp_path):
    sources = {
        name
        for package, folder in PACKAGES.items()
        for name in read_files(
            copy_of_the_project(tmp_path / package) / folder, ["**/*"], f"{package}/"
        )
    }
    [wheel] = wheel_home.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert packed == sources
    assert {f"{package}/py.typed" for package in PACKAGES} <= packed

    installed = contents(wheel_home / "venv")
    # With an empty cache, every step of the builder runs from the installed files.
    cache, command = str(tmp_path / "cache"), program(wheel_home / "venv", "fourfold")
    assert_builds_and_serves(command, tmp_path / "my blog", site, FOURFOLD_CACHE=cache)
    assert contents(wheel_home / "venv") == installed


def test_from_a_git_url(checkout, site, tmp_path):
    git = ["git", "-C", checkout, "-c", "user.name=Test", "-c", "user.email=test@example.com"]
    run(*git, "init")
    run(*git, "add", ".")
    run(*git, "commit", "--no-gpg-sign", "--message", "Copy the working tree")

    install(tmp_path / "venv", f"git+{checkout.as_uri()}")
    command = program(tmp_path / "venv", "fourfold")
    shutil.move(checkout, tmp_path / "elsewhere")
    installed = contents(tmp_path / "venv")
    assert_builds_and_serves(command, tmp_path / "my blog", site)
    assert contents(tmp_path / "venv") == installed


@pytest.mark.builds
def test_a_wheel_has_a_features_markup_and_styles(checkout, tmp_path):
    feature = {f"tetris_web/app/zoo/{name}": b"" for name in ("markup.html", "first.css")}
    write_files(checkout / "web", feature)
    run(sys.executable, "-m", "pip", "wheel", "--wheel-dir", tmp_path, checkout)
    [wheel] = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert feature.keys() <= set(archive.namelist())
