"""What each of our changes to Python's own library saves: `python -m benchmarks.patches`."""

import argparse
import shutil
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path[:0] = [str(ROOT / "web")]

from playwright.sync_api import sync_playwright

from benchmarks.side_by_side import built, ratio, repeat_visits, typical
from tests.browser.pages_server import named, serve_like_pages
from tetris_web.site.files import Files

LEAST_SAVING = 0.03  # of a repeat visit; a patch that saves less is not worth its risk
LEAST_BYTES = 100_000  # or else it must spare the first visit this much
# Each patch is some files in site/, or in one of them some text to leave out.
PATCHES: dict[str, dict[str, str | None]] = {
    "No event loop": {"stand_ins/asyncio.py": None, "stand_ins/pyodide/webloop.py": None},
    "No package installer": {"stand_ins/pyodide/_package_loader.py": None},
    "No colours in tracebacks": {"stand_ins/_colorize.py": None},
    "Quicker imports": {"stand_ins/sitecustomize/__init__.py": "archives.install()"},
    "Methods precompiled": {"stand_ins/sitecustomize/__init__.py": "generated_code.install()"},
}


def without(patch: dict[str, str | None]) -> Files:
    with tempfile.TemporaryDirectory() as folder:
        copy, litter = Path(folder), shutil.ignore_patterns("node_modules", "__pycache__")
        for name in ("tetris", "web"):
            shutil.copytree(ROOT / name, copy / name, ignore=litter)
        shutil.copy(ROOT / "build.py", copy)
        for name, text in patch.items():
            path = copy / "web" / "tetris_web" / "site" / name
            if text is None:
                path.unlink()
            else:
                before, after = path.read_text().split(text)
                path.write_text(before + after)
        return built(copy)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=30, help="to each build (default: 30)")
    visits = parser.parse_args().visits
    sites = [without(patch) for patch in ({}, *PATCHES.values())]
    with ExitStack() as stack:
        urls = [stack.enter_context(serve_like_pages(site)).url for site in sites]
        whole, *others = repeat_visits(stack.enter_context(sync_playwright()), urls, visits)
    sizes = [
        sum(len(site[named(site, start)]) for start in ("library.", "code.")) for site in sites
    ]
    print(f"A repeat visit takes {typical(whole):.0f} ms. Each patch saves:")
    worth_it = []
    for name, times, size in zip(PATCHES, others, sizes[1:], strict=True):
        slower, error = ratio(times, whole)
        worth_it.append(slower - 1 >= LEAST_SAVING or size - sizes[0] >= LEAST_BYTES)
        print(f"{name:<28}{slower - 1:>7.1%} ± {error:.1%}{(size - sizes[0]) / 1000:>8.0f} KB")
    return 0 if all(worth_it) else 1


if __name__ == "__main__":
    sys.exit(main())
