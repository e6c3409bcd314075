"""The training example makes a bot that clears 1,000 lines on seeds that it never saw."""

import runpy
import subprocess
import sys
from os import environ

from tests.support.paths import ROOT
from tetris import Rules, bots


def test_it_learns_a_bot_that_needs_only_the_engine(tmp_path):
    script, env = ROOT / "docs" / "examples" / "train.py", environ | {"PYTHONPATH": str(ROOT)}
    subprocess.run([sys.executable, script], cwd=tmp_path, env=env, check=True)
    subprocess.run([sys.executable, "-S", "learnt.py"], cwd=tmp_path, env=env, check=True)
    bot = runpy.run_path(tmp_path / "learnt.py")["bot"]
    assert bots.play(bot, Rules.preset("marathon"), seed=100, pieces=2520).lines >= 1000
