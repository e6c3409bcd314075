"""Module paths of the first release, which programs may still import, and where each leads."""

from __future__ import annotations

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

ALIASES = {
    "tetris.attack": "tetris.rules.attack",
    "tetris.board": "tetris.geometry.board",
    "tetris.bots.view": "tetris.game.view",
    "tetris.dealer": "tetris.game.dealer",
    "tetris.falling": "tetris.search.falling",
    "tetris.finesse": "tetris.search.finesse",
    "tetris.garbage": "tetris.game.garbage",
    "tetris.goals": "tetris.rules.goals",
    "tetris.handling": "tetris.rules.handling",
    "tetris.pieces": "tetris.geometry.pieces",
    "tetris.placing": "tetris.search.placing",
    "tetris.playback": "tetris.replay.playback",
    "tetris.position": "tetris.game.position",
    "tetris.presets": "tetris.rules.presets",
    "tetris.reach": "tetris.search.reach",
    "tetris.review": "tetris.replay.review",
    "tetris.routes": "tetris.search.routes",
    "tetris.scoring": "tetris.rules.scoring",
    "tetris.shapes": "tetris.rules.shapes",
    "tetris.table": "tetris.rules.table",
    "tetris.tape": "tetris.game.tape",
    "tetris.timers": "tetris.game.timers",
}


class AliasFinder:
    """Answers `import tetris.board` with the module `tetris.geometry.board` itself."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in ALIASES else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        """Python makes a blank one, which the next step replaces."""

    def exec_module(self, blank: ModuleType) -> None:
        sys.modules[blank.__name__] = import_module(ALIASES[blank.__name__])


def submodule(name: str) -> ModuleType:
    """So that `tetris.board`, like `tetris.text`, needs no import but that of `tetris`."""
    if (path := f"tetris.{name}") in ALIASES or name == "text":
        return import_module(path)
    raise AttributeError(f"module 'tetris' has no attribute {name!r}")


sys.meta_path.insert(0, AliasFinder())
