"""The checkout's folders are named here, so that a test can move without changing."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TESTS = ROOT / "tests"
APP = ROOT / "web" / "tetris_web" / "app"
