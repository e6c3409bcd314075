"""Rehearse with code.zip on the trimmed library, to prove that no module is missing."""

import sys

from .rehearsal import rehearse


def main() -> None:
    sys.path.append("/job/code.zip")
    rehearse()
