"""Measure one visit to a site, and make the baseline site to compare it with."""

from dataclasses import dataclass

from playwright.sync_api import Page

from benchmarks.slow_line import BYTES_A_SECOND, LATENCY_MS
from tetris_web.builder.files import Files, read_files
from tetris_web.builder.runtime import BINARIES, Runtime

MOST_BYTES = 4_800_000  # that a first visit may download before the game is playable

EMPTY_PAGE = b"""<!doctype html>
<link rel="icon" href="data:,">
<script type="module">
  import { loadPyodide } from "./pyodide.mjs";
  await loadPyodide();
  performance.mark("fourfold:playable");
</script>
"""

SLOW_NETWORK = {
    "offline": False,
    "latency": LATENCY_MS,
    "downloadThroughput": BYTES_A_SECOND,
    "uploadThroughput": BYTES_A_SECOND,
}
# The page is asked once and answers when it is ready, for polling would take time from its start.
MEASURE = """async () => {
  const mark = await new Promise((resolve, reject) => {
    setTimeout(reject, 60000, new Error("The page never became playable"));
    new PerformanceObserver((marks) => marks.getEntriesByName("fourfold:playable").map(resolve))
      .observe({ type: "mark", buffered: true });
  });
  const files = performance
    .getEntries()
    .filter((entry) => "encodedBodySize" in entry && entry.startTime < mark.startTime);
  return { ms: mark.startTime, size: files.reduce((sum, file) => sum + file.encodedBodySize, 0) };
}"""


@dataclass(frozen=True)
class Visit:
    """The time until playable, and the bytes asked for by then, as the server compressed them."""

    ms: float
    size: int


def stock_site() -> Files:
    """Return an empty page on Pyodide as npm ships it."""
    names = [*BINARIES, "python_stdlib.zip", "pyodide-lock.json"]
    return {**read_files(Runtime.install().package, names), "index.html": EMPTY_PAGE}


def visit(page: Page, url: str, *, throttled: bool = False) -> Visit:
    """Open a page and measure its start. If `throttled`, DevTools slows its network."""
    if throttled:
        devtools = page.context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK)
    page.goto(url)
    return Visit(**page.evaluate(MEASURE))


def play_a_game(page: Page) -> None:
    """Lose quickly, if there is a game. Chromium keeps compiled wasm only once enough has run."""
    if page.evaluate("'fourfold' in window"):
        page.keyboard.press("Enter")
        while page.evaluate("document.body.dataset.screen") != "over":
            for key in ("ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown", "Space"):
                page.keyboard.press(key, delay=50)
