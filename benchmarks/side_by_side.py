"""Time visits to several builds of the site in turn, closely enough to tell a few per cent."""

import random
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean, stdev

from playwright.sync_api import Playwright

from benchmarks.startup import new_profile, visit_each
from tetris_web.builder.files import Files, read_files

# Which optimised wasm Chromium keeps for a site is luck, and can make one copy of a build a fifth
# slower than another. With this flag it keeps none.
KEEP_NO_WASM = "--js-flags=--wasm-caching-threshold=1000000000"


def built(checkout: Path) -> Files:
    with tempfile.TemporaryDirectory() as out:
        command = [sys.executable, str(checkout / "build.py"), "--out", out]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        return read_files(Path(out), ["**/*"])


def repeat_visits(playwright: Playwright, urls: Sequence[str], visits: int) -> list[list[float]]:
    """Return each site's times in milliseconds. They are visited in shuffled order."""
    times: dict[str, list[float]] = {url: [] for url in urls}
    dice = random.Random(1)
    with new_profile(playwright, KEEP_NO_WASM) as context:
        for _ in range(2):
            visit_each(context, list(urls))
        for _ in range(visits):
            order = dice.sample(urls, len(urls))
            for url, visit in zip(order, visit_each(context, order), strict=True):
                times[url].append(visit.ms)
    return list(times.values())


def typical(times: Sequence[float]) -> float:
    """Return the mean of the faster half, since a busy machine only ever adds time."""
    return fmean(sorted(times)[: (len(times) + 1) // 2])


def ratio(times: Sequence[float], baseline: Sequence[float]) -> tuple[float, float]:
    """Return the ratio of the typical times, and its standard error by resampling the rounds."""
    dice, rounds = random.Random(1), list(zip(times, baseline, strict=True))
    samples = (zip(*dice.choices(rounds, k=len(rounds)), strict=True) for _ in range(500))
    return typical(times) / typical(baseline), stdev(typical(a) / typical(b) for a, b in samples)
