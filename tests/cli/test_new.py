"""`fourfold new` writes a page and its workflow, and never over anything."""

import json
from pathlib import Path
from types import SimpleNamespace

import pytest

from tetris_web.builder.files import read_files, write_files
from tetris_web.builder.page_folder import PageFolder
from tetris_web.cli import new
from tetris_web.cli.main import main


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_it_writes_a_page_that_is_named_for_its_folder(capsys):
    assert main(["new", "big-<b>ombs"]) == 0
    page = PageFolder(Path("big-<b>ombs"))
    assert page.files.keys() == {"index.html", "main.py", "style.css"}
    assert b"<title>Big &lt;b&gt;ombs</title>" in page.files["index.html"]
    assert "fourfold build --page ." in Path("big-<b>ombs", new.WORKFLOW).read_text()
    assert "fourfold serve --page 'big-<b>ombs'" in capsys.readouterr().out


def test_it_joins_a_new_repository_but_replaces_no_file(capsys):
    write_files(Path("mine"), {"README.md": b"Hello"})
    assert main(["new", "mine"]) == 0
    write_files(Path("mine"), {"main.py": b"# my work"})
    before = read_files(Path("mine"), ["**/*"])
    assert main(["new", "mine"]) == 1
    assert "already exists" in capsys.readouterr().err
    assert read_files(Path("mine"), ["**/*"]) == before


GIT = {"vcs": "git", "commit_id": "abc"}


@pytest.mark.parametrize(
    ("origin", "source"),
    [
        ({"url": "https://github.com/a/b", "vcs_info": GIT}, "git+https://github.com/a/b@abc"),
        ({"url": "https://a.example/f.whl?token=1"}, "https://a.example/f.whl"),
        ({"url": "https://me:key@github.com/a/b", "vcs_info": GIT}, new.UNKNOWN_SOURCE),
        ({"url": "file:///home/me/fourfold.whl"}, new.UNKNOWN_SOURCE),
        ({}, new.UNKNOWN_SOURCE),
    ],
)
def test_the_workflow_installs_the_same_fourfold(monkeypatch, capsys, origin, source):
    installed = SimpleNamespace(read_text=lambda name: json.dumps(origin))
    monkeypatch.setattr(new.metadata, "distribution", lambda name: installed)
    main(["new", "bombs"])
    assert Path("bombs/requirements.txt").read_text() == f"fourfold @ {source}\n"
    assert ("say in requirements.txt" in capsys.readouterr().out) == (source == new.UNKNOWN_SOURCE)
