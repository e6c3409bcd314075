"""What makes one mode differ from another: a rule set, how it is read, and the presets."""

from .rule_set import (
    BUTTON_SWITCHES,
    KEYS,
    LEAST_PAUSE_MS,
    LEAST_ROW_US,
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
    "BUTTON_SWITCHES",
    "KEYS",
    "LEAST_PAUSE_MS",
    "LEAST_ROW_US",
    "MAX_LEVEL",
    "MAX_PREVIEWS",
    "SPEED_PERCENTS",
    "Locking",
    "NewerEditionError",
    "Randomiser",
    "Rules",
    "RulesError",
]
