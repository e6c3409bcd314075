"""Fixtures that more than one folder of tests needs."""

import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock

from tetris_web.site.files import read_files

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """The real site's files, by name, from one run of build.py that all workers share."""
    folder = tmp_path_factory.getbasetemp()
    if worker_id != "master":
        folder = folder.parent
    out = folder / "dist"
    with FileLock(folder / "dist.lock"):
        if not (out / "index.html").exists():
            command = [sys.executable, ROOT / "build.py", "--out", out]
            build = subprocess.run(command, capture_output=True, text=True)
            assert build.returncode == 0, build.stderr
    return read_files(out, ["**/*"])
