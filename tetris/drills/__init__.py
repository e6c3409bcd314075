"""Openers as drills: their files, the bags to deal for one, and how a player is doing."""

from .dealing import Deal, deal
from .drill import Drill, DrillError

__all__ = ["Deal", "Drill", "DrillError", "deal"]
