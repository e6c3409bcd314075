"""Try an owner's bot before it is published: inside Pyodide, with only what a reader will have."""

import gzip
import json
import subprocess
from pathlib import Path

from .cache import cached
from .config import OwnBot
from .errors import BuildError
from .files import Files, read_files
from .runtime import Runtime

SECONDS = 40  # for Pyodide to start, and three moves of up to ten seconds
PROBLEMS = {
    "error": "it failed when it was tried in Pyodide",
    "no_bot": "it has no function named bot; it needs a `def bot(view):`",
    "flood": "it prints too much in one move",
}
MISSING_MODULE = "\nA published bot is one file. It can import tetris and the standard library."


def try_bot(runtime: Runtime, bot: OwnBot, library: bytes, code: bytes) -> None:
    """Raise BuildError unless the bot plays on the worker's `library` and `code`, as published."""
    loading = {"source": bot.source, "file": bot.file.name}
    inputs: Files = {"bot.json": json.dumps(loading).encode(), "code.zip": gzip.decompress(code)}

    def play(folder: Path) -> None:
        (unpacked := folder / "library.zip").write_bytes(gzip.decompress(library))
        try:
            reply = json.loads(runtime.run("try_bot", unpacked, inputs, SECONDS)["reply.json"])
        except subprocess.TimeoutExpired:
            raise BuildError(
                f"{bot.file}: it did not make its first moves in {SECONDS} seconds. "
                "Is there an endless loop?"
            ) from None
        except BuildError as error:
            raise BuildError(f"{bot.file}: {error}") from None
        if reply["kind"] != "move":
            details = reply.get("text", "").rstrip()
            advice = MISSING_MODULE * ("ModuleNotFoundError" in details)
            raise BuildError(f"{bot.file}: {PROBLEMS[reply['problem']]}\n{details}{advice}".strip())
        unpacked.unlink()

    script = read_files(Path(__file__).parent, ["guest/try_bot.py"])
    cached("bot", {**inputs, **script, "library": library}, play)
