"""A reader of JSON that is safe for text that anyone may have written.

The usual reader recurses in C, and in a browser a few thousand brackets overflow the stack and
kill Python. This is the library's own reader in Python, where that is only a RecursionError.
"""

from __future__ import annotations

import json
from json.scanner import py_make_scanner  # type: ignore[attr-defined]
from typing import Any

from ..user_text import without_bom

_DECODER = json.JSONDecoder()
vars(_DECODER)["scan_once"] = py_make_scanner(_DECODER)


def parse_json(text: str) -> Any:
    """Return the value of a JSON text. Raise ValueError if it is invalid or nested too deeply."""
    try:
        return _DECODER.decode(without_bom(text))
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
