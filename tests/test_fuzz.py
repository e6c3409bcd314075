"""A short run of the fuzzer finds no fault. It caps its memory, so it has its own process."""

import re
import subprocess
import sys
from pathlib import Path


def test_every_reader_gives_a_value_or_a_clear_refusal():
    command = [sys.executable, "-m", "benchmarks.fuzz", "--inputs", "150"]
    run = subprocess.run(command, cwd=Path(__file__).parent.parent, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    read = [int(count) for count in re.findall(r"(\d+) read", run.stdout)]
    assert min(read) >= 10, "the inputs are too spoilt to reach past the first check"
