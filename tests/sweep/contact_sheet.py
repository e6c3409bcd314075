"""Photograph every entry of the catalogue, and lay the pictures out on sheets."""

import argparse
import base64
import html
from collections import defaultdict
from itertools import count
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.support.browser.chromium import FLAGS, THRIFT, installed_chromium
from tests.support.browser.pages_server import serve_like_pages
from tests.sweep.catalogue import TRIPS
from tests.sweep.devices import DEVICES
from tests.sweep.visitor import POST_FILES, Visitor
from tests.sweep.walk import walk
from tetris_web.builder.files import read_files

SHEET_WIDTH, SHEET_HEIGHT, WIDEST_PICTURE = 1980, 1900, 640
GAP, CAPTION = 8, 20
STYLE = f"""<style>
  body {{ display: flex; flex-wrap: wrap; gap: {GAP}px; margin: 0; background: #888 }}
  figure {{ margin: 0; font: bold 14px/{CAPTION}px sans-serif }}
  img {{ display: block; max-width: {WIDEST_PICTURE}px }}
</style>"""


def photograph(visitor, trips):
    """Return the pictures as HTML, by size."""
    figures = defaultdict(list)
    for trip in trips:
        for entry, size in walk(visitor, trip):
            picture = base64.b64encode(visitor.page.screenshot()).decode()
            figures[size].append(
                f"<figure><figcaption>{html.escape(entry.name)}</figcaption>"
                f'<img src="data:image/png;base64,{picture}"></figure>'
            )
    return figures


def write_sheets(browser, figures, size, stem):
    """Write as many sheets as it takes for each to be read without zooming."""
    width, height = (side * min(1, WIDEST_PICTURE / size[0]) for side in size)
    each = int(SHEET_WIDTH // (width + GAP) * (SHEET_HEIGHT // (height + GAP + CAPTION)))
    with browser.new_page(viewport={"width": SHEET_WIDTH, "height": 100}) as page:
        for number, start in zip(count(1), range(0, len(figures), each)):
            page.set_content(STYLE + "".join(figures[start : start + each]))
            page.screenshot(path=(path := f"{stem}-{number}.png"), full_page=True)
            print(path)


def main():
    devices = {device.name: device for device in DEVICES}
    trips = {trip.__name__: trip for trip in TRIPS}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, help="a built site")
    parser.add_argument("out", type=Path, help="a folder for the sheets")
    parser.add_argument("--devices", nargs="+", choices=devices, default=devices)
    parser.add_argument("--trips", nargs="+", choices=trips, default=trips)
    options = parser.parse_args()
    expect.set_options(timeout=30_000)
    options.out.mkdir(parents=True, exist_ok=True)
    files = {**read_files(options.site, ["**/*"]), **POST_FILES}
    with serve_like_pages(files) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=installed_chromium(), args=FLAGS + THRIFT
        )
        for device in map(devices.get, options.devices):
            with browser.new_context(**device.context_options) as context:
                visitor = Visitor(context, device, server.url)
                figures = photograph(visitor, map(trips.get, options.trips))
            for size, pictures in figures.items():
                stem = options.out / f"{device.name}-{size[0]}x{size[1]}"
                write_sheets(browser, pictures, size, stem)


if __name__ == "__main__":
    main()
