"""The command builds and serves a site, and refuses a mistake in one line."""

import os
import re
import signal
import socket
import subprocess
import sys
from functools import partial
from http.client import HTTPConnection

import pytest

from tests.support.paths import ROOT
from tetris_web.builder.files import read_files
from tetris_web.builder.output import write_site
from tetris_web.cli.main import main


@pytest.fixture
def refusal(capsys, tmp_path):
    """Run a command that must fail in one line, and leave the last build as it was."""
    out = tmp_path / "dist"
    write_site({"index.html": b"the last good build"}, out)
    before = read_files(out, ["**/*"])

    def run(*arguments):
        assert main([*arguments, "--out", str(out)]) == 1
        assert read_files(out, ["**/*"]) == before
        [line] = capsys.readouterr().err.splitlines()
        return line

    return run


def test_serve_builds_and_serves_the_site_at_the_address_it_prints(site, tmp_path):
    command = [sys.executable, ROOT / "build.py", "serve", "--port", "0"]
    [wasm] = (name for name in site if name.endswith(".wasm"))
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            line = next(line for line in server.stdout if "http://" in line)
            connection = HTTPConnection(re.search(r"127\.0\.0\.1:\d+", line)[0])
            connection.request("GET", "/")
            assert connection.getresponse().read() == (tmp_path / "dist/index.html").read_bytes()
            connection.request("HEAD", f"/{wasm}")
            assert connection.getresponse().headers["Content-Type"] == "application/wasm"
            connection.request("HEAD", "/")
            assert connection.getresponse().headers["Access-Control-Allow-Origin"] == "*"
        finally:
            server.terminate()


def test_the_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert re.fullmatch(r"Fourfold \d+\.\d+\.\d+\n", capsys.readouterr().out)


def test_ctrl_c_stops_a_build_with_no_traceback(tmp_path):
    command = [sys.executable, ROOT / "build.py", "--config", "site.toml"]
    os.mkfifo(tmp_path / "site.toml")  # so that the build waits, for as long as the test needs
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a background job ignores it
    with subprocess.Popen(command, cwd=tmp_path, preexec_fn=heed, **pipes) as build:
        assert "Building" in build.stdout.readline()
        build.send_signal(signal.SIGINT)
        assert (build.wait(), build.stderr.read()) == (130, "Stopped.\n")


def test_a_huge_file_is_refused_by_its_size(refusal, tmp_path, capsys):
    with (huge := tmp_path / "huge.toml").open("wb") as file:
        file.truncate(1_500_000_000)
    (site := tmp_path / "site.toml").write_text('rule_files = ["huge.toml"]')
    (bot := tmp_path / "bot.py").write_text("def bot(view): return view.placements[0]")
    for config in (huge, site):
        assert "huge.toml: the file is over the limit" in refusal("--config", str(config))
    for arguments in ([huge], [bot, "--rules", huge]):
        assert main(["bot", *map(str, arguments)]) == 1
        assert "huge.toml: the file is over the limit" in capsys.readouterr().err
    (tmp_path / "index.html").write_text('<a href="huge.toml">')
    (tmp_path / "main.py").touch()
    assert "huge.toml is over the limit" in refusal("--page", str(tmp_path))


@pytest.mark.builds
def test_a_rule_file_that_modes_leaves_out_is_mentioned(site, tmp_path, capsys):
    (tmp_path / "mine.toml").touch()
    (config := tmp_path / "site.toml").write_text('rule_files = ["mine.toml"]\nmodes = ["zen"]')
    assert main(["--config", str(config), "--out", str(tmp_path / "dist")]) == 0
    assert "mine is in rule_files but not in modes" in capsys.readouterr().err


def test_a_busy_port(refusal):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = str(busy.getsockname()[1])
        assert f"cannot serve on port {port}" in refusal("serve", "--port", port)


def test_a_port_out_of_range(refusal):
    assert "cannot serve on port 70000" in refusal("serve", "--port", "70000")


def test_no_node(refusal, tmp_path, monkeypatch):
    monkeypatch.setenv("FOURFOLD_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", os.devnull)
    assert "node was not found; install Node 20" in refusal()


def test_a_failed_download(refusal, tmp_path, monkeypatch):
    monkeypatch.setenv("FOURFOLD_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
    monkeypatch.setenv("npm_config_offline", "true")
    assert "could not download Pyodide" in refusal()
