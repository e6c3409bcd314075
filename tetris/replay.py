"""A whole game as its starting point and its inputs, and that as short URL-safe text.

The text is `v1-` and then unpadded URL-safe base64 of one zlib stream: a line of JSON, the
tape's codes, and the tape's numbers. zlib's checksum tells a damaged replay from a whole one.
"""

from __future__ import annotations

import base64
import json
import math
import re
import zlib
from dataclasses import dataclass, field
from typing import Any

from .board import Board
from .game import Game
from .handling import Handling
from .rules import Rules
from .table import Table
from .tape import Action, Tape

VERSION = 1
# A fast three-hour game has about 150,000 inputs, in 400 KB, which make 300,000 characters.
MAX_CHARACTERS = 3_000_000
MAX_UNPACKED_BYTES = 4_000_000
MAX_INPUTS = 1_000_000
MAX_DURATION_MS = 48 * 60 * 60 * 1000
MAX_QUEUE = 100_000


class ReplayError(ValueError):
    """The text is not a replay that this release can play."""


@dataclass(frozen=True)
class Replay:
    """Make one with `Game.replay` or `Replay.decode`."""

    rules: Rules
    seed: int
    handling: Handling
    board: Board
    queue: str
    duration_ms: int
    _tape: Tape = field(repr=False, hash=False)

    def play(self) -> Game:
        """The game as it stood when the replay was made, ready to go on."""
        game = Game(
            self.rules, self.seed, handling=self.handling, board=self.board, queue=self.queue
        )
        for time_ms, action, button in self._tape:
            game.advance(time_ms - game.time_ms)
            if action is Action.PRESS:
                game.press(button)
            else:
                game.release(button)
        game.advance(self.duration_ms - game.time_ms)
        return game

    def encode(self) -> str:
        header = {
            "rules": self.rules.recipe,
            "seed": self.seed,
            "handling": _handling_numbers(self.handling),
            "ms": self.duration_ms,
            "inputs": len(self._tape.codes),
        }
        header |= {key: text for key in ("board", "queue") if (text := str(getattr(self, key)))}
        line = json.dumps(header, separators=(",", ":")).encode() + b"\n"
        packer = zlib.compressobj()
        # A flush ends a block, so each part gets a Huffman table that suits it.
        packed = packer.compress(line) + packer.flush(zlib.Z_BLOCK)
        packed += packer.compress(self._tape.codes) + packer.flush(zlib.Z_BLOCK)
        packed += packer.compress(self._tape.numbers) + packer.flush()
        return f"v{VERSION}-{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"

    @staticmethod
    def decode(text: str) -> Replay:
        """Read what `encode` wrote. Spaces and line breaks, which e-mail adds, are ignored."""
        line, _, inputs = _unpack(text).partition(b"\n")
        try:
            return _read(json.loads(line), inputs)
        except (ValueError, RecursionError) as problem:
            raise ReplayError(f"this replay cannot be played: {problem}") from None


def _unpack(text: str) -> bytes:
    if len(text) > MAX_CHARACTERS:
        raise ReplayError(f"this replay is too large: the limit is {MAX_CHARACTERS:,} characters")
    text = "".join(text.removeprefix("\ufeff").split())
    version = re.match(r"v([1-9][0-9]{0,3})-", text)
    if not version:
        raise ReplayError(f"this is not a replay: one starts with 'v{VERSION}-'")
    if int(version[1]) > VERSION:
        raise ReplayError(
            f"this replay has format {version[1]}, from a newer Fourfold; this one reads {VERSION}"
        )
    body = text[version.end() :]
    unpacker = zlib.decompressobj()
    try:
        packed = base64.b64decode(body + "=" * (-len(body) % 4), b"-_", validate=True)
        data = unpacker.decompress(packed, MAX_UNPACKED_BYTES + 1)
    except (ValueError, zlib.error):
        raise ReplayError("this replay is damaged or cut off; copy the whole of it again") from None
    if len(data) > MAX_UNPACKED_BYTES:
        raise ReplayError(f"this replay unpacks to over the limit of {MAX_UNPACKED_BYTES:,} bytes")
    if not unpacker.eof or unpacker.unused_data:
        raise ReplayError("this replay is damaged or cut off; copy the whole of it again")
    return data


def _read(values: Any, inputs: bytes) -> Replay:
    if not isinstance(values, dict):
        raise ValueError("its header is not a table")
    header = Table(values, ValueError)
    header.allow_only(["rules", "seed", "handling", "board", "queue", "ms", "inputs"])
    count = header.whole("inputs", 0, MAX_INPUTS)
    replay = Replay(
        rules=Rules.from_recipe(header.table("rules").values),
        seed=header.whole("seed", 1 - 2**64, 2**64 - 1),
        handling=_handling_from(header.wholes("handling", 0, 2**32, most=4)),
        board=Board.parse(header.text("board", 10_000, "")),
        queue=header.text("queue", MAX_QUEUE, ""),
        duration_ms=header.whole("ms", 0, MAX_DURATION_MS),
        _tape=Tape(bytearray(inputs[:count]), bytearray(inputs[count:])),
    )
    if count > len(inputs) or any(time_ms > replay.duration_ms for time_ms, *_ in replay._tape):
        raise ValueError("its inputs do not match its length")
    Game(replay.rules, board=replay.board, queue=replay.queue)  # refuses a start that cannot be
    return replay


def _handling_numbers(handling: Handling) -> tuple[int, ...]:
    """JSON has no infinity, so an instant soft drop is 0."""
    factor = 0 if handling.soft_drop_factor == math.inf else int(handling.soft_drop_factor)
    return handling.das_ms, handling.arr_ms, factor, handling.hard_drop_guard_ms


def _handling_from(numbers: tuple[int, ...]) -> Handling:
    if len(numbers) != 4:
        raise ValueError(f"handling = {list(numbers)}: must list 4 whole numbers")
    das_ms, arr_ms, factor, guard_ms = numbers
    return Handling(das_ms, arr_ms, factor or math.inf, guard_ms)
