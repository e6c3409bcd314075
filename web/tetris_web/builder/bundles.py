"""Bundle and minify the page's scripts and styles with esbuild.

esbuild sees only a copy of the sources, so the result is the same wherever they lie.
"""

import json
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from .cache import cached
from .files import Files, read_files, write_files
from .runtime import Runtime

# esbuild's options for each kind of file.
STYLE = {"minify": True, "target": ["chrome112", "firefox112", "safari16.4"]}
MODULE = STYLE | {"bundle": True, "format": "esm"}
# A classic script runs from disk and as a service worker. It is one function, so a copy cut short
# does not run at all; and that is strict, as the modules in it were.
CLASSIC = MODULE | {
    "format": "iife",
    "banner": {"js": '(()=>{"use strict";'},
    "footer": {"js": "})();"},
}

# The entry points, by their pattern in static/. Each group is one start of Node and one entry in
# the cache, so a change to the game does not bundle the lab's editor again.
Entries = Mapping[str, Mapping[str, object]]
GAME: Entries = {
    "scripts/check.js": CLASSIC | {"target": "es2015"},  # it tells old browsers that they are old
    "scripts/loader.js": CLASSIC,
    "scripts/worker.js": CLASSIC,
    "scripts/sw.js": CLASSIC,
    "scripts/no-connection.js": CLASSIC,
    "example/*.js": CLASSIC,
    "example/*.css": STYLE,
}
OWN_PAGE: Entries = {
    "scripts/own-page.js": CLASSIC | {"target": "es2020"},  # it too tells old browsers so
    "scripts/sw.js": CLASSIC,
    "cover/cover.css": STYLE,
}
LAB: Entries = {"lab/editor.js": MODULE, "lab/lab.css": STYLE}


def bundle(runtime: Runtime, root: Path, entries: Entries) -> Files:
    """Return each entry point's result under its own name, in name order.

    A script may import the pinned npm packages, and the modules in its group's folders.
    """
    folders = {PurePosixPath(pattern).parent for pattern in entries}
    sources = read_files(root, [f"{f}/**/*.{kind}" for f in folders for kind in ("js", "css")])
    builds = {name: entries[pattern] for pattern in entries for name in read_files(root, [pattern])}
    # With a package.json of its own, the copy takes no settings from a folder above it.
    job = {**sources, "builds.json": json.dumps(builds).encode(), "package.json": b"{}"}

    def build(folder: Path) -> None:
        write_files(folder, job)
        runtime.esbuild(folder)

    out = cached("bundle", {**job, "runtime": runtime.home.name.encode()}, build) / "out"
    return {name: file.rstrip() for name, file in read_files(out, ["**/*"]).items()}
