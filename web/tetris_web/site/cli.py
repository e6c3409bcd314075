"""The command line: build the site, or build and serve it."""

import argparse
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from .assemble import assemble
from .config import SiteConfig, Sources
from .errors import BuildError
from .output import write_site
from .server import listen


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        if options.command == "serve":
            _serve(options.out, options.port)
        else:
            _build(options.out)
    except (BuildError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description="Build Fourfold as a static site.")
    parser.add_argument("command", nargs="?", choices=["build", "serve"], default="build")
    parser.add_argument(
        "--out", type=Path, default="dist", metavar="DIR", help="where to write (default: dist)"
    )
    parser.add_argument(
        "--port", type=int, default=8000, metavar="N", help="where to serve (default: 8000)"
    )
    return parser


def _build(out: Path) -> None:
    print(f"Building {out} ...", flush=True)
    write_site(assemble(SiteConfig(), Sources()), out)


def _serve(out: Path, port: int) -> None:
    # The port is taken first, so that a busy one is reported before the wait.
    with listen(out, port) as server, suppress(KeyboardInterrupt):
        _build(out)
        print(f"Play at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops)", flush=True)
        server.serve_forever()
