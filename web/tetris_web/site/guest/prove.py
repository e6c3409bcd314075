"""On the trimmed library: rehearse with code.zip, as the page will import it."""

import sys
from pathlib import Path

from .rehearsal import rehearse


def main() -> None:
    sys.path.append(str(Path("code.zip").resolve()))
    rehearse()
