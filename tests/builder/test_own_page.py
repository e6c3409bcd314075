"""`--page` builds an owner's page, and explains an ordinary mistake."""

import gzip
import json
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

import pytest

from tests.support.paths import ROOT
from tetris_web.binding.controls import ACTIONS
from tetris_web.builder import page_checks
from tetris_web.builder.config import Sources
from tetris_web.builder.files import read_files, unzipped, write_files
from tetris_web.builder.own_page import warnings_for
from tetris_web.builder.page_folder import PageFolder
from tetris_web.cli.main import main

PAGE = {"index.html": b"<body><p>First</p></body>", "main.py": b"def start(sounds): pass\n"}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def built(files):
    write_files(Path(), PAGE | files)
    assert main(["build", "--page", "."]) == 0
    return read_files(Path("dist"), ["**/*"])


def archive(site, name):
    [file] = (file for path, file in site.items() if path.startswith(name))
    return unzipped(gzip.decompress(file))


def test_the_site_has_the_engine_the_binding_and_the_folder_but_not_the_app():
    users = {
        "index.html": b'<body><img src="art/tile.svg"></body>',
        "main.py": b"import parts.hues\n" + PAGE["main.py"],
    }
    site = built(users | {"parts/hues.py": b"import colorsys", "art/tile.svg": b"<svg/>"})
    code, library = archive(site, "code."), archive(site, "library.")
    assert {"main.pyc", "parts/hues.pyc", "tetris_web/binding/driver.pyc"} <= code.keys()
    assert [name for name in code if name.startswith("tetris_web/app")] == []
    assert "colorsys.pyc" in library and "smtplib.pyc" not in library
    assert site["art/tile.svg"] == b"<svg/>" and "main.py" not in site
    assert site["index.html"].endswith(b'.js"></script>\n</body></html>')
    assert b"Pyodide" in site["notices.txt"]


def test_the_folders_sounds_join_or_replace_the_shipped_ones():
    site = built({"sounds/move.mp3": b"mine", "sounds/boom.ogg": b"boom"})
    assert site["sounds/move.mp3"] == b"mine" and site["sounds/turn.mp3"]
    assert b'"boom":"sounds/boom.ogg"' in site["index.html"]


def test_only_what_the_page_uses_is_published_and_that_is_listed(capsys, tmp_path_factory):
    (outside := tmp_path_factory.mktemp("home") / "key").write_bytes(b"a secret")
    Path("logo.png").symlink_to(outside)
    write_files(Path("dist"), {".fourfold-files": b"credentials.json", "credentials.json": b""})
    site = built(
        {
            "index.html": b'<link href="style.css"><img src="logo.png">',
            "style.css": b"",
            "credentials.json": b"a secret",
            "deploy.py": b"import boto3",
        }
    )
    assert not {"credentials.json", "logo.png"} & site.keys()
    assert "deploy.pyc" not in archive(site, "code.")
    said = capsys.readouterr()
    assert said.out.splitlines()[1:] == [
        "Published from .:",
        *("  index.html", "  main.py", "  style.css"),
        "Left out, since the page does not use them:",
        *("  credentials.json", "  deploy.py"),
    ]
    assert said.err.startswith("warning: logo.png is a link")


def test_hidden_files_environments_and_earlier_builds_are_left_out():
    first = built({})
    litter = [".env", ".git/config", "venv/pyvenv.cfg", "__pycache__/a.pyc", "node_modules/a.js"]
    assert built(dict.fromkeys(litter, b"private")) == first


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"main.py": None}, "mine has no main.py"),
        ({"index.html": None}, "mine has no index.html"),
        ({"index.html": None, "main.py": None}, "mine is not a folder"),
        ({"main.py": b"def begin(sounds): pass"}, "main.py needs a function `def start(sounds):`"),
        ({"main.py": b"def start(): pass"}, "main.py needs a function `def start(sounds):`"),
        ({"main.py": b"\ndef start(sounds) pass"}, "main.py, line 2: "),
        ({"other.py": b"\nreturn"}, "other.py, line 2: 'return' outside function"),
        ({"other.py": "pass".encode("utf-16")}, "other.py is not UTF-8"),
        ({"other.py": "'é'".encode("cp1252")}, "other.py, line 1: "),
        ({"other.py": b"from . import main"}, "other.py: "),
        ({"other.py": b"import numpy"}, "other.py, line 1: cannot import numpy"),
        ({"other.py": b"import tetris_web.app.main"}, "cannot import tetris_web.app.main"),
        ({"tetris.py": b""}, "tetris.py: there is already a module named tetris"),
        ({"random.py": b""}, "random.py: there is already a module named random"),
    ],
)
def test_a_mistake_is_one_line_and_writes_nothing(capsys, files, message):
    imports = "".join(f"import {name[:-3]}\n" for name in files.keys() - PAGE.keys())
    files = PAGE | {"main.py": imports.encode() + PAGE["main.py"]} | files
    write_files(Path("mine"), {name: file for name, file in files.items() if file is not None})
    assert main(["--page", "mine"]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert message in line and not Path("dist").exists()


def test_a_page_takes_no_config(capsys):
    assert main(["serve", "--page", "mine", "--config", "site.toml"]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert "cannot go with --page" in line


def test_serve_follows_edits_and_survives_a_mistake(folder):
    write_files(folder, PAGE)
    command = [sys.executable, ROOT / "build.py", "serve", "--port", "0", "--page", "."]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}

    with subprocess.Popen(command, **pipes) as server:

        def line_with(words):
            return next(line for line in server.stdout if words in line)

        def save(name, file):
            (folder / ".draft").write_bytes(file)
            (folder / ".draft").replace(name)

        try:
            url = line_with("Play at").split()[2]
            assert "main.pyc" in archive(read_files(folder / "dist", ["*"]), "code.")
            save("index.html", b"<p>Second")
            line_with("Built")
            save("main.py", b"def start(")
            assert "main.py, line 1" in line_with("error")
            shown = urlopen(url).read()
            assert shown.startswith(b"<p>Second<script") and b"main.py, line 1" in shown
            assert b"<script defer" not in shown
        finally:
            server.kill()


def kept_offline(site):
    release = json.loads(site["sw.js"].partition(b"=")[2].partition(b";\n")[0])
    return release["pages"]["index.html"].keys()


def test_what_a_host_may_hide_or_change_and_what_is_huge_is_not_kept_offline(capsys):
    page = '<a href="help.html"></a><img src="é 1.png"><video src="film.mp4">'.encode()
    files = {"help.html": b"", "é 1.png": b"", "_headers": b"", "film.mp4": bytes(10_000_001)}
    site = built({"index.html": page} | files)
    assert {"%C3%A9%201.png", "sounds/move.mp3"} <= kept_offline(site)
    assert files.keys() <= site.keys() and not files.keys() & kept_offline(site)
    assert "film.mp4 is over 10,000,000 bytes" in capsys.readouterr().err


def test_a_page_with_its_own_service_worker_keeps_it(capsys):
    page = b"<script>navigator.serviceWorker.register('sw.js')</script>"
    site = built({"index.html": page, "sw.js": b"// mine"})
    assert site["sw.js"] == b"// mine" and b'"hasOwnWorker":true' in site["index.html"]
    assert "its own sw.js" in capsys.readouterr().err


def test_mistakes_that_would_fail_in_silence_are_warned_of(tmp_path):
    page = """<img src="lgo.png"><img src="./logo.png?2"><!-- <img src="old.png"> -->
    <script src="https://example.com/a.js"></script><b data-button="HARDDROP">¡"""
    main = b"def start(sounds):\n    audio.play('move')\n    audio.play('bom')"
    files = {"logo.png": b"", "sounds/boom.ogg": b"", "main.py": main}
    write_files(tmp_path, files | {"index.html": page.encode("cp1252")})
    assert [line.split(",")[0] for line in warnings_for(PageFolder(tmp_path), Sources())] == [
        "index.html is not UTF-8",
        'index.html has data-button="HARDDROP"',
        "index.html uses lgo.png",
        "main.py",
    ]
    assert set(page_checks.BUTTONS) == ACTIONS.keys()
