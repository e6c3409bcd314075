"""Make a site that has three bots of its owner's: one that plays, and two that fail."""

import sys

from tests.support.site import site_with

LOWEST = (
    "def bot(view):\n    return min(view.placements, key=lambda p: sorted(y for _, y in p.cells))"
)
BOTS = {
    "mine.py": LOWEST,
    "tired.py": "left = iter([0] * 3)\ndef bot(view):\n    return view.placements[next(left)]",
    "noisy.py": "def bot(view):\n    while True: print()",
}
OWN = site_with(bots=[name.removesuffix(".py") for name in BOTS])


def publish_bots(monkeypatch):
    monkeypatch.setattr(sys, "stdin", sys.stdin)
    monkeypatch.setattr("tetris_web.lab.runner.read_examples", lambda: BOTS)
