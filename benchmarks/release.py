"""Compare this checkout with another, in one run: `python -m benchmarks.release FOLDER`."""

import argparse
import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path[:0] = [str(ROOT / "web")]

from playwright.sync_api import Playwright, sync_playwright

from benchmarks.frames import arrows, busy_ms_a_second, open_game
from benchmarks.side_by_side import built, ratio, repeat_visits, typical
from benchmarks.slow_line import slowed
from benchmarks.startup import new_profile, visit_each
from benchmarks.visits import MOST_BYTES, Visit
from tests.support.browser.chromium import FLAGS, installed_chromium
from tests.support.browser.pages_server import PagesServer, serve_like_pages

NOISE = 2  # standard errors by which a time may be over before it counts as worse


def piece_us(checkout: Path) -> float:
    command = [sys.executable, str(Path(__file__).with_name("random_pieces.py")), "ours"]
    speed = subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(checkout)})
    return 1e6 / float(speed)


def first_visit(playwright: Playwright, server: PagesServer) -> Visit:
    """Time a first visit in a browser of its own, as a new browser is slow to open a page."""
    with new_profile(playwright) as context, slowed(server):
        return visit_each(context, [server.url])[0]


def report(what: str, ours: list[float], theirs: list[float]) -> bool:
    share, error = ratio(ours, theirs)
    no_worse = share <= 1 + NOISE * error
    numbers = f"{typical(ours):>12,.0f}{typical(theirs):>12,.0f}{share:>8.3f} ± {error:.3f}"
    print(f"{what:<32}{numbers}  {'' if no_worse else 'WORSE'}", flush=True)
    return no_worse


def report_size(ours: int, theirs: int) -> bool:
    """Print both downloads, and return whether ours is within the limit, whatever theirs is."""
    fits = ours <= MOST_BYTES
    verdict = "" if fits else f"OVER {MOST_BYTES:,}"
    print(f"{'Bytes before playable':<32}{ours:>12,}{theirs:>12,}{ours / theirs:>8.3f}  {verdict}")
    return fits


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", type=Path, help="a checkout of the release")
    parser.add_argument("--visits", type=int, default=40, help="repeat visits (default: 40)")
    options = parser.parse_args()
    checkouts, few = (ROOT, options.release.resolve()), range(max(2, options.visits // 6))
    print(f"{'':<32}{'Now':>12}{'Release':>12}{'Ratio':>8}")
    with ExitStack() as stack:
        servers = [stack.enter_context(serve_like_pages(built(each))) for each in checkouts]
        urls, playwright = (
            [server.url for server in servers],
            stack.enter_context(sync_playwright()),
        )
        met = [report("Repeat visit, ms", *repeat_visits(playwright, urls, options.visits))]

        firsts = [[first_visit(playwright, server) for server in servers] for _ in few]
        sites = list(zip(*firsts, strict=True))
        met.append(report("First visit at 20 Mbit/s, ms", *([v.ms for v in s] for s in sites)))
        met.append(report_size(*(max(visit.size for visit in site) for site in sites)))

        browser = playwright.chromium.launch(executable_path=installed_chromium(), args=FLAGS)
        games = [f"{url}?mode=marathon&seed=1" for url in urls]
        busy = [[busy_ms_a_second(browser, url, open_game, arrows()) for url in games] for _ in few]
        met.append(report("Main thread, ms a second", *map(list, zip(*busy, strict=True))))
        browser.close()
    pieces = [[piece_us(each) for each in checkouts] for _ in range(options.visits)]
    met.append(report("A random piece, microseconds", *map(list, zip(*pieces, strict=True))))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
