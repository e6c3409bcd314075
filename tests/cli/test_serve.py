"""`serve` follows the owner's edits."""

import shutil
import subprocess
import sys
from http.client import HTTPConnection
from urllib.request import urlopen

import pytest

from tests.support.installing import copy_of_the_project
from tests.support.paths import ROOT
from tetris_web.builder.files import write_files
from tetris_web.cli.watch import changes


@pytest.mark.builds
def test_an_edit_to_a_rule_file_is_served_and_a_mistake_is_survived(tmp_path):
    rules, draft = tmp_path / "mine.toml", tmp_path / "draft"
    rules.write_text('name = "First"')
    (tmp_path / "site.toml").write_text('rule_files = ["mine.toml"]')
    command = [sys.executable, ROOT / "build.py", "serve", "--port", "0", "--config", "site.toml"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}

    with subprocess.Popen(command, cwd=tmp_path, **pipes) as server:

        def line_with(words):
            return next(line for line in server.stdout if words in line)

        def save(text):
            draft.write_text(text)
            draft.replace(rules)

        try:
            url = line_with("Play at").split()[2]
            save("width = 1")
            assert "mine.toml: width = 1" in line_with("error")
            assert b">First<" in urlopen(url).read()
            save('name = "Second"')
            line_with("Built")
            assert b">Second<" in urlopen(url).read()
        finally:
            server.kill()


@pytest.mark.builds
def test_only_what_the_build_wrote_is_served(tmp_path):
    page = {"index.html": b'<a href="how to/">', "how to/index.html": b"Help"}
    write_files(tmp_path / "page", page | {"main.py": b"def start(sounds): pass"})
    write_files(tmp_path / "dist", {".git/config": b"private", ".env": b"private"})
    command = [sys.executable, ROOT / "build.py", "serve", "--port", "0", "--page", "page"]

    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:

        def get(path):
            connection.request("GET", path)
            reply = connection.getresponse()
            return reply.status, reply.headers["Location"], reply.read()

        try:
            url = next(line for line in server.stdout if "Play at" in line).split()[2]
            connection = HTTPConnection(url.split("/")[2])
            (tmp_path / "dist" / "notes.txt").write_text("private")
            others = ["/.git/config", "/%2eenv", "/notes.txt", "/sounds/", "/../page/main.py"]
            assert [get(path)[0] for path in others] == [404] * len(others)
            assert get("/how%20to?a=1") == (301, "/how%20to/?a=1", b"")
            assert get("/how%20to/?a=1") == (200, None, b"Help")
        finally:
            server.kill()


def test_a_new_file_deep_in_a_source_folder_is_a_change(tmp_path):
    looks = []

    def paths():
        looks.append(len(looks))
        if len(looks) == 3:
            (tmp_path / "view").mkdir()
            (tmp_path / "view" / "new.py").touch()
        return [tmp_path]

    edits = changes(paths)
    next(edits)
    next(edits)
    assert len(looks) == 3


@pytest.mark.builds
def test_a_new_feature_is_served_once_it_is_listed(tmp_path):
    checkout = copy_of_the_project(tmp_path / "checkout")
    shutil.copy(ROOT / "build.py", checkout)
    write_files(tmp_path / "zoo", {"menu.html": b"<a>Zoo</a>"})
    command = [sys.executable, "build.py", "serve", "--port", "0"]

    with subprocess.Popen(command, cwd=checkout, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = next(line for line in server.stdout if "Play at" in line).split()[2]
            assert b"<a>Zoo</a>" not in urlopen(url).read()
            (tmp_path / "zoo").rename(checkout / "web/tetris_web/app/zoo")
            next(line for line in server.stdout if "Built" in line)
            assert b"<a>Zoo</a>" not in urlopen(url).read()
            main = checkout / "web/tetris_web/app/main.py"
            main.write_text(main.read_text().replace('"embed",', '"embed", "zoo",'))
            next(line for line in server.stdout if "Built" in line)
            assert b"<a>Zoo</a>" in urlopen(url).read()
        finally:
            server.kill()
