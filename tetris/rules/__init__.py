"""The rules, which make one mode differ from another: a rule set, its reader, and the presets."""

from .rule_set import (
    KEYS,
    MAX_LEVEL,
    MAX_PREVIEWS,
    SPEED_PERCENTS,
    Locking,
    NewerEditionError,
    Randomiser,
    Rules,
    RulesError,
)

__all__ = [
    "KEYS",
    "MAX_LEVEL",
    "MAX_PREVIEWS",
    "SPEED_PERCENTS",
    "Locking",
    "NewerEditionError",
    "Randomiser",
    "Rules",
    "RulesError",
]
