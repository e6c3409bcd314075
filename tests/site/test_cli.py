import os
import re
import socket
import subprocess
import sys
from http.client import HTTPConnection

import pytest

from tests.conftest import ROOT
from tetris_web.site.cli import main
from tetris_web.site.files import read_files
from tetris_web.site.output import write_site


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
        finally:
            server.terminate()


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
