"""Time the engine on CPython: pieces beside another engine, placements beside a plain search."""

import argparse
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

ROOT = Path(__file__).resolve().parent.parent
sys.path[:0] = [str(ROOT)]

from benchmarks.rows import HEADING, report
from tests.support.plain_search import plain_placements
from tetris import Board, Rules, placements

ROUNDS = 5
ORACLE = ROOT / "tests" / "engine" / "data" / "placements.jsonl"


def random_pieces(python: str, engine: str) -> float:
    command = [python, str(Path(__file__).with_name("random_pieces.py")), engine]
    path = {"PYTHONPATH": str(ROOT) if engine == "ours" else ""}
    return float(subprocess.check_output(command, env=os.environ | path))


def boards_a_second(search: Callable[[Board, str, Rules], object], repeats: int) -> float:
    rules = Rules.preset("marathon")
    cases = [json.loads(line) for line in ORACLE.read_text().splitlines()]
    boards = [(Board.parse("\n".join(case["board"])), case["piece"]) for case in cases] * repeats
    start = time.process_time()
    for board, piece in boards:
        search(board, piece, rules)
    return len(boards) / (time.process_time() - start)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", help="the Python of an environment that has the peer engine")
    peer = parser.parse_args().peer
    rounds = [
        (
            random_pieces(sys.executable, "ours"),
            random_pieces(peer, "peer"),
            boards_a_second(placements, repeats=20),
            boards_a_second(plain_placements, repeats=1),
        )
        for _ in range(ROUNDS)
    ]
    pieces, peer_pieces, boards, plain_boards = map(median, zip(*rounds, strict=True))
    print(HEADING)
    met = [
        report("Random pieces a second", pieces, peer_pieces, least=5),
        report("Placements: boards a second", boards, plain_boards, least=10),
    ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
