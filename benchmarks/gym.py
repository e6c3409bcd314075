"""Time our Gymnasium environments beside tetris-gymnasium's: `python -m benchmarks.gym PYTHON`."""

import argparse
import os
import subprocess
import sys
from pathlib import Path
from statistics import median

from benchmarks.rows import HEADING, report

ROOT = Path(__file__).resolve().parent.parent
ROUNDS = 5
NAMES = ("ours-keys", "peer-keys", "ours-placements", "peer-placements", "jax-one", "jax-batch")


def steps_a_second(python: str, name: str) -> float:
    """Time one environment under the peer's Python, so all have the same NumPy and Gymnasium."""
    command = [python, "-m", "benchmarks.random_actions", name]
    return float(subprocess.check_output(command, cwd=ROOT, env=os.environ | {"PYTHONPATH": ""}))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", help="the Python of an environment with tetris-gymnasium 0.3.1")
    python = parser.parse_args().peer
    rounds = [[steps_a_second(python, name) for name in NAMES] for _ in range(ROUNDS)]
    keys, peer_keys, places, peer_places, jax, batched = map(median, zip(*rounds, strict=True))
    print(HEADING)
    met = [
        report("Keys: steps a second", keys, peer_keys, least=8),
        report("Placements, with every board", places, peer_places, least=10),
    ]
    for what, steps in (("one game", jax), ("1,024 games at once", batched)):
        print(f"{'Keys beside JAX, ' + what:<36}{keys:>10,.0f}{steps:>12,.0f}{keys / steps:>8.2f}")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
