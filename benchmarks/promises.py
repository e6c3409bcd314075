"""What must stay true of the page, whatever is done to it."""

import json
from collections.abc import Mapping

from tetris import Button, Replay

RECORD = "fourfold:record:"
PLACES = 10


def held_buttons(replay: str) -> set[Button]:
    """Those that are down at the end of it. A game records a release only for one that is.

    Counting presses and releases would not do: some rules let go of soft drop by themselves.
    """
    game = Replay.decode(replay).play()
    played = len(game.replay().inputs)
    for button in Button:
        game.release(button)
    return {entry.button for entry in game.replay().inputs[played:]}


def lost_records(before: Mapping[str, str], after: Mapping[str, str]) -> list[str]:
    """Of two copies of localStorage: the records gone or altered with no ten better ones left."""
    return [
        key
        for key, text in before.items()
        if key.startswith(RECORD) and after.get(key) != text and _ahead(key, text, after) < PLACES
    ]


def _ahead(key: str, text: str, stored: Mapping[str, str]) -> int:
    table = key[: key.rindex(":") + 1]
    return sum(
        other.startswith(table) and _standing(stored[other]) < _standing(text) for other in stored
    )


def _standing(text: str) -> tuple[int, int]:
    record = json.loads(text)
    return record["time_ms"] if record["race"] else -record["score"], record["date_ms"]
