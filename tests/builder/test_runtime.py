"""The builder finds Node's programs."""

import pytest

from tetris_web.builder.runtime import find_program


@pytest.mark.parametrize(
    ("platform", "installed", "found"),
    [
        ("win32", ["npm", "npm.cmd", "npm.ps1"], "npm.cmd"),
        ("win32", ["npm", "npm.exe"], "npm.exe"),
        ("linux", ["npm", "npm.cmd"], "npm"),
    ],
)
def test_npm_is_the_file_that_the_system_can_run(monkeypatch, platform, installed, found):
    with monkeypatch.context() as system:
        system.setattr("sys.platform", platform)
        # Like Python 3.12.0's, this takes any file with exactly the name that it is given.
        system.setattr("shutil.which", lambda name: name if name in installed else None)
        program = find_program("npm")
    assert program == found
