"""What each release stored and sent, as it was recorded. README.md has the rules."""

import json
from pathlib import Path

DATA = Path(__file__).parent / "data"


def released(commit, name):
    return json.loads((DATA / commit / f"{name}.json").read_bytes())
