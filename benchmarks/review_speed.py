"""Time the coach in the page, beside watching the game: `python -m benchmarks.review_speed`."""

import sys
import time
from pathlib import Path
from random import Random
from statistics import median

sys.path[:0] = [str(Path(__file__).resolve().parent.parent / "web")]

from playwright.sync_api import Browser, sync_playwright

from tests.support.browser.chromium import FLAGS, installed_chromium
from tests.support.browser.pages_server import serve_like_pages
from tetris import Game, Replay, Rules
from tetris.bots import View, dellacherie
from tetris_web.builder.assemble import assemble
from tetris_web.builder.config import SiteConfig, Sources

PIECE_MS, SLIPS = 500, 0.05
LENGTHS, SEEDS = (100, 200, 400), range(3)
TARGET, MOST_GROWTH = 0.1, 1.25


def sprint(pieces: int, seed: int) -> Replay:
    """Return a bot's Sprint with a few random pieces, since bad moves take longest to review."""
    rules = Rules.preset("sprint").changed(goal={"lines": pieces})
    game, dice = Game(rules, seed), Random(seed)
    while game.pieces < pieces:
        game.advance(PIECE_MS)
        view = View.of(game)
        slips = dice.random() < SLIPS and game.board.height < rules.height // 2
        game.place(dice.choice(view.placements) if slips else dellacherie.bot(view))
    return game.replay()


def seconds(browser: Browser, url: str, replay: Replay) -> float:
    """Time a review in a new profile, from the click to the verdict, worker included."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{url}#replay={replay.encode()}")
        button = page.locator("#viewer").get_by_role("button", name="Review")
        button.wait_for()
        start = time.monotonic()
        button.click()
        page.wait_for_selector(".moment h2", timeout=120_000)
        return time.monotonic() - start


def main() -> int:
    shares = []
    with serve_like_pages(assemble(SiteConfig(), Sources())) as server, sync_playwright() as tools:
        browser = tools.chromium.launch(executable_path=installed_chromium(), args=FLAGS)
        for pieces in LENGTHS:
            took = median(seconds(browser, server.url, sprint(pieces, seed)) for seed in SEEDS)
            shares.append(took * 1000 / (pieces * PIECE_MS))
            print(f"{pieces} pieces: {took:.1f} s, which is {shares[-1]:.3f} of watching them")
    return 0 if shares[0] <= TARGET and max(shares) <= MOST_GROWTH * shares[0] else 1


if __name__ == "__main__":
    sys.exit(main())
