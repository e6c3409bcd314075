"""A visitor's bot is run, and its errors point at the visitor's line."""

import sys

import pytest

from tetris import Game
from tetris.bots import View
from tetris_web.app.modes.bots.messages import write_view
from tetris_web.lab import runner
from tetris_web.lab.bot_tab import RULES

VIEW = write_view(View.of(Game(RULES, seed=3)))
FIRST = "\ndef bot(view):\n    return view.placements[0]\n"


@pytest.fixture(autouse=True)
def own_stdin(monkeypatch):
    monkeypatch.setattr(sys, "stdin", sys.stdin)


def replies(source, moves=1):
    heard = []
    receive = runner.serve(heard.append)
    receive({"id": 0, "source": source, "view": VIEW})
    for _ in range(moves - 1):
        receive({"id": 0, "view": VIEW})
    return heard


def printed(heard):
    return "".join(reply["text"] for reply in heard if reply["kind"] == "output")


@pytest.mark.parametrize(
    ("source", "line", "told"),
    [
        ("x = 1\nx +", 2, "SyntaxError"),
        ("import json\ndef bot(view):\n    json.loads('{')", 3, "json.loads('{')"),
        ("\ndef bot(view):\n    return 7", 2, "must return one of view.placements"),
        ("def bot(view):\n    return bot(view)", 2, "RecursionError"),
        ("\n\nraise SystemExit", 3, "SystemExit"),
        ("input()", 1, "EOFError"),
    ],
)
def test_an_error_points_at_the_visitors_line(source, line, told):
    reply = replies(source)[-1]
    assert (reply["problem"], reply["line"]) == ("error", line)
    assert told in reply["text"]
    assert "runner.py" not in reply["text"]


@pytest.mark.parametrize("source", ["", "bot = 3"])
def test_a_file_needs_a_function_named_bot(source):
    assert replies(source)[-1]["problem"] == "no_bot"


def test_a_file_is_a_module_and_not_the_main_one():
    source = """from __future__ import annotations
import dataclasses, sys
@dataclasses.dataclass
class Weights:
    holes: int
print(Weights(8), __name__ == "__main__", end="", file=sys.stderr)"""
    assert printed(replies(source + FIRST)) == "Weights(holes=8) False"


@pytest.mark.parametrize("statement", ["print()", "print('x' * 999, end='')"])
def test_a_flood_is_stopped_even_by_a_bot_that_catches_errors(statement):
    heard = replies(f"while True:\n    try: {statement}\n    except Exception: pass")
    assert heard[-1]["problem"] == "flood"
    assert 0 < len(printed(heard)) <= runner.MOST_CHARACTERS


def test_each_move_may_print_afresh():
    heard = replies("def bot(view):\n    print('x' * 30_000)\n    return view.placements[0]", 3)
    assert [reply["kind"] for reply in heard] == ["busy", "output", "move"] * 3
