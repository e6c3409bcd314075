"""Why a bot's worker stopped, in the player's language."""

from __future__ import annotations

from ...shell.tasks import OUT_OF_MEMORY
from ...shell.texts import Texts
from ...shell.watchdog import SILENT
from .remote import MOVE_SECONDS, Failure

# By what shell/browser/worker.py and worker.js report. Anything else is the browser's or Python's.
CODES = {
    OUT_OF_MEMORY: "memory",
    SILENT: "silent",
    "did not start in time": "slow",
    "did not load": "download",
    "could not download": "download",
}


def failure_text(problem: str, texts: Texts) -> str:
    code = next((code for words, code in CODES.items() if words in problem), "other")
    return texts(f"bot_failure.{code}", detail=texts.aside(problem))


def explained(failure: Failure, texts: Texts) -> str:
    """Describe a failure to a reader, who did not write the bot."""
    if not failure.is_the_bots:
        return failure_text(failure.details, texts)
    reason = texts(f"bot_fault.{failure.problem}", seconds=MOVE_SECONDS)
    error = failure.details.strip().rpartition("\n")[2][:200]  # a traceback's last line
    return f"{reason} {error}".strip()
