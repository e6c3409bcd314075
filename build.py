"""Build the site, or build and serve it. See `python3 build.py --help`."""

import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 (an older Python must get this far)
    sys.exit("error: Fourfold needs Python 3.11 or later")

sys.path.insert(0, str(Path(__file__).parent / "web"))

from tetris_web.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
