"""Run `fourfold new`, which writes a small, complete page for its author to change."""

import argparse
import html
import json
import shlex
from collections.abc import Sequence
from contextlib import suppress
from importlib import metadata
from pathlib import Path

from ..builder.errors import BuildError
from ..builder.files import Files, read_files, write_files
from .terminal import exit_status

STARTER = Path(__file__).parents[1] / "starter"
WORKFLOW = ".github/workflows/publish.yml"
REQUIREMENTS = "requirements.txt"
UNKNOWN_SOURCE = "git+https://github.com/YOU/REPO"


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="fourfold new", description="Start a game of your own, on a page of its own."
    )
    parser.add_argument("folder", type=Path, help="where to write it; its name is the title")
    folder = parser.parse_args(arguments).folder
    return exit_status(lambda: _write(folder), BuildError, OSError)


def _write(folder: Path) -> None:
    source = installed_from()
    files = starter_files(folder.resolve().name, source or UNKNOWN_SOURCE)
    if taken := [name for name in files if (folder / name).exists()]:
        raise BuildError(f"{folder / taken[0]} already exists, so nothing was written")
    write_files(folder, files)
    print(f"Wrote {folder}:", *files, sep="\n  ")
    print(f"To play it: fourfold serve --page {shlex.quote(str(folder))}")
    if not source:
        print("Before you publish it, say in requirements.txt where GitHub can get Fourfold.")


def starter_files(name: str, source: str) -> Files:
    files = read_files(STARTER, ["index.html", "main.py", "style.css"])
    title = name.replace("-", " ").replace("_", " ").strip()
    heading = html.escape(title[:1].upper() + title[1:]).encode(errors="replace")
    return files | {
        "index.html": files["index.html"].replace(b"{{title}}", heading),
        REQUIREMENTS: f"fourfold @ {source}\n".encode(),
        ".gitignore": b"dist/\n",
        WORKFLOW: (STARTER / "publish.yml").read_bytes(),
    }


def installed_from() -> str:
    """Return the public address that pip got this very Fourfold from, if it had one."""
    with suppress(metadata.PackageNotFoundError):
        origin = json.loads(metadata.distribution("fourfold").read_text("direct_url.json") or "{}")
        if (url := origin.get("url", "")).startswith("https://") and "@" not in url:
            vcs = origin.get("vcs_info")
            return f"{vcs['vcs']}+{url}@{vcs['commit_id']}" if vcs else url.partition("?")[0]
    return ""
