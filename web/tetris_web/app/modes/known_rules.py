"""Rules by their recipe. Reading one takes most of a frame, and a rematch needs the same again."""

from __future__ import annotations

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from tetris import Rules
from tetris.rules import presets


def rules_of(recipe: Mapping[str, Any], **changes: Any) -> Rules:
    return rules_in(json.dumps(presets.merged(dict(recipe), changes)))


@lru_cache(maxsize=8)
def rules_in(recipe_json: str) -> Rules:
    return Rules.from_recipe(json.loads(recipe_json))
