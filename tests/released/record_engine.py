"""Write the engine's part of data/ from a checkout of a release. README.md says how."""

import ast
import json
from pathlib import Path

import tetris
from tetris.playback import Playback

from . import games, names

DATA = Path(__file__).parent / "data"


def replays():
    for seed, (name, rules) in enumerate(games.rule_sets()):
        for game in (games.busy_game(rules, 2 * seed + odd) for odd in (0, 1)):
            replay = game.replay()
            happened = Playback(replay).play_to(replay.duration_ms)
            sample = {"events": games.story(happened), "end": games.standing(game)}
            yield f"{name}, seed {game.seed}", sample | {"replay": replay.encode()}


def modules():
    """Each one's path, and the names that it defines."""
    root = Path(tetris.__file__).parent
    for file in sorted(root.rglob("*.py")):
        body = ast.parse(file.read_bytes()).body
        defined = [node.name for node in body if isinstance(node, ast.FunctionDef | ast.ClassDef)]
        defined += [
            part.id
            for node in body
            if isinstance(node, ast.Assign | ast.AnnAssign)
            for target in getattr(node, "targets", None) or [node.target]
            for part in ast.walk(target)
            if isinstance(part, ast.Name)
        ]
        path = ".".join(file.relative_to(root.parent).with_suffix("").parts)
        yield path.removesuffix(".__init__"), [name for name in defined if name[0] != "_"]


def write(name, items):
    lines = [f" {json.dumps(key)}: {json.dumps(value)}" for key, value in items]
    (DATA / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    write("replays", replays())
    write("modules", modules())
    write("names", (item for path in names.public_names() for item in names.describe(path).items()))
    write("attributes", ((name, names.attributes(v)) for name, v in names.samples().items()))
