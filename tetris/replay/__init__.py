"""Tools for a replay: play it back in stretches, seek in it, and review it."""

from ..game.replay_data import (
    MAX_CHARACTERS,
    MAX_DURATION_MS,
    MAX_INPUTS,
    MAX_UNPACKED_BYTES,
    Fault,
    ReplayError,
)

__all__ = [
    "MAX_CHARACTERS",
    "MAX_DURATION_MS",
    "MAX_INPUTS",
    "MAX_UNPACKED_BYTES",
    "Fault",
    "ReplayError",
]
