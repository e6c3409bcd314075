"""Write replays in the short form from a checkout of a release. README.md says how."""

import json
import sys
from pathlib import Path

from tetris import Rules
from tetris.replay.playback import Playback
from tetris.rules import presets

from . import games


def replays():
    """Yield a game of each preset, with undo, which only one of them allows by itself."""
    for seed, edition in enumerate(presets.EDITIONS):
        game = games.busy_game(Rules.preset(edition).changed(undo=True), seed)
        replay = game.replay()
        happened = Playback(replay).play_to(replay.duration_ms)
        sample = {"events": games.story(happened), "end": games.standing(game)}
        yield f"{edition} with undo, seed {seed}", sample | {"replay": replay.encode(short=True)}


if __name__ == "__main__":
    lines = [f" {json.dumps(name)}: {json.dumps(sample)}" for name, sample in replays()]
    Path(sys.argv[1], "replays.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
