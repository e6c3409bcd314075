"""These fixtures give a test Jekyll and Hugo."""

import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock

from tests.posts.blogs import Blog, Hugo, Jekyll
from tests.support.paths import TESTS


@pytest.fixture(scope="session")
def blog_programs(run_folder: Path) -> None:
    """Install Jekyll and Hugo if they are missing. If that fails, so does the test."""
    with FileLock(run_folder / "blog_programs.lock"):
        command = [sys.executable, str(TESTS / "provide.py"), "--blogs"]
        result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode:
        pytest.fail(result.stderr, pytrace=False)


@pytest.fixture(scope="module", params=[Jekyll, Hugo], ids=["jekyll", "hugo"])
def blog_kind(request: pytest.FixtureRequest, blog_programs: None) -> type[Blog]:
    kind: type[Blog] = request.param
    return kind
