"""Gymnasium environments. Importing this registers them; docs/training.md is the manual.

It needs the extra `fourfold[gym]`. Nothing else in the engine imports it, and no site ships it.
"""

try:
    from gymnasium import register
except ModuleNotFoundError as error:
    error.add_note("tetris.gym needs Gymnasium and NumPy: install Fourfold with its extra, [gym]")
    raise

from .features import FEATURES
from .keys import WAIT, KeysEnv
from .placements import PlacementsEnv

__all__ = ["FEATURES", "WAIT", "KeysEnv", "PlacementsEnv"]

register("Fourfold/Keys-v0", "tetris.gym:KeysEnv")
register("Fourfold/Placements-v0", "tetris.gym:PlacementsEnv")
