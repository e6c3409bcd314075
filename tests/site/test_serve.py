"""`serve` follows the owner's edits."""

import subprocess
import sys
from urllib.request import urlopen

import pytest

from tests.conftest import ROOT
from tetris_web.site.watch import changes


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
