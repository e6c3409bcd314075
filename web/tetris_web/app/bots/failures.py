"""Why a bot's worker stopped, in the player's language."""

from __future__ import annotations

from ..scheduler import OUT_OF_MEMORY
from ..texts import Texts

# By what browser/worker.py and worker.js report. Anything else is the browser's or Python's.
CODES = {
    OUT_OF_MEMORY: "memory",
    "did not start in time": "slow",
    "did not load": "download",
    "could not download": "download",
}


def failure_text(problem: str, texts: Texts) -> str:
    code = next((code for words, code in CODES.items() if words in problem), "other")
    return texts(f"bot_failure.{code}", detail=texts.aside(problem))
