"""The command prints no control character from a file or a name that it was given."""

import pytest

from tetris_web.cli import main as cli

REVERSED = "Fast\u202e wols"


@pytest.mark.parametrize(
    ("command", "file"),
    [
        ("svg {0}", "#..\x1b"),
        ("svg {0}.txt", ""),
        ("bot bot.py --rules {0}", '"\\u001b[2J" = 1'),
        ("bot {0}", "raise ValueError('\\x1b[2J')"),
        ("build --config {0}", '"\\u001b[2J" = 1'),
        ("build --config {0}", '[colours]\n"\\u009b2J" = 1'),
        ("build --config {0}", 'rule_files = ["a\\u202eb"]'),
    ],
)
def test_the_command_prints_no_control(tmp_path, capsys, command, file):
    (path := tmp_path / REVERSED).write_text(file, encoding="utf-8")
    assert cli.main([word.format(path) for word in command.split()]) == 1
    said = capsys.readouterr().err
    assert r"Fast\u202e wols" in said and said.replace("\n", "").isprintable()
