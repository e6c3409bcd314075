"""Make the smallest game that the builder accepts, for tests that change or break its sources."""

import shutil
from pathlib import Path

from tetris_web.builder.config import Sources
from tetris_web.builder.files import write_files

FILES = {
    "tetris/__init__.py": '"""A docstring to drop."""',
    "tetris/presets/tiny.toml": "width = 4",
    "tetris_web/__init__.py": "",
    "tetris_web/app/__init__.py": "",
    "tetris_web/app/main.py": """
import js

FEATURES = ("versus", "daily", "train")

def start(texts):
    import colorsys
    js.document.body.dataset.screen = "ready"
""",
    "static/index.html": """<!doctype html>
<title>{{title}}</title>
<link rel="icon" href="{{asset:icon.svg}}">
<link rel="stylesheet" href="{{asset:style.css}}">
<script defer src="{{asset:check.js}}"></script>
<script defer src="{{asset:loader.js}}"></script>
<body data-screen="loading">
<progress id="progress" max="1"></progress>
<p id="load-error"></p>
<button id="retry" hidden></button>
<p id="offline-status"></p>
<script type="application/json" id="site-data">{{data}}</script>
</html>
""",
    "static/icon.svg": '<svg xmlns="http://www.w3.org/2000/svg"/>',
    "tetris_web/app/shell/first.css": "a{top:1px}",
    "tetris_web/app/shell/symbols.html": "",
    "tetris_web/app/shell/overlays.html": "",
    "tetris_web/app/versus/first.css": "b{top:2px}",
    "tetris_web/app/daily/markup.html": "",
    "tetris_web/app/train/markup.html": "",
    "static/sounds/move.mp3": "click",
    "static/sounds/generate.py": "",
}


def miniature(folder: Path, changes: dict[str, str] | None = None) -> Sources:
    for shared in ("icons", "locales", "scripts"):
        shutil.copytree(Sources().static / shared, folder / "static" / shared)
    shutil.copy(Sources().static / "offline.html", folder / "static")
    files = FILES | (changes or {})
    write_files(folder, {name: text.encode() for name, text in files.items()})
    return Sources(folder / "tetris", folder / "tetris_web" / "app", folder / "static")
