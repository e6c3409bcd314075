"""Install the project with pip, as an owner would."""

import os
import shutil
import subprocess
import sys
import venv

from tests.support.paths import ROOT
from tetris_web.builder.files import read_files, write_files

MKDOCS = "mkdocs==1.6.1"
PACKAGES = {"tetris": "tetris", "tetris_web": "web/tetris_web"}
PROJECT_FILES = [".gitattributes", ".gitignore", "LICENSE", "README.md", "pyproject.toml"]
LITTER = {
    "web/tetris_web/builder/node/node_modules/pyodide/package.json": b"{}",
    "web/tetris_web/.hypothesis/examples": b"",
    "tetris/__pycache__/game.cpython-311.pyc": b"",
}


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr


def copy_of_the_project(copy):
    """Copy the project from the working tree, so that uncommitted changes are tested too."""
    ignore = shutil.ignore_patterns("node_modules", "__pycache__", ".*")
    for folder in PACKAGES.values():
        shutil.copytree(ROOT / folder, copy / folder, ignore=ignore)
    write_files(copy, read_files(ROOT, PROJECT_FILES))
    return copy


def install(home, *requirements):
    venv.create(home)
    run(sys.executable, "-m", "pip", "--python", home, "install", *requirements)


def program(home, name):
    command = shutil.which(name, path=home / ("Scripts" if os.name == "nt" else "bin"))
    assert command
    return command


def install_a_wheel(folder):
    """Make a wheel from a checkout with litter in it, delete that, and install the wheel."""
    checkout = copy_of_the_project(folder / "checkout")
    write_files(checkout, LITTER)
    run(sys.executable, "-m", "pip", "wheel", "--wheel-dir", folder, checkout)
    shutil.rmtree(checkout)
    [wheel] = folder.glob("*.whl")
    install(folder / "venv", f"{wheel}[markdown]", MKDOCS)
