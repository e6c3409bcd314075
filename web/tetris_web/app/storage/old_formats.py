"""Every reader of what an earlier release stored. Each gives today's form of it.

The first release kept `save:` and `record:` items in localStorage. The second named a game's kind
only by its slot, and made a puzzle's piece wait by the longest lock delay, not by manual locking.
"""

from __future__ import annotations

import json
from collections.abc import Container, Mapping
from typing import Any

from tetris import Replay, Rules
from tetris.replay import MAX_CHARACTERS
from tetris.rules.fields import Fields

from .settings import OPPONENTS
from .store import LAST_DATE_MS, fingerprint, game_id
from .variants import (
    BASE,
    CHALLENGE_SLOT,
    LOOKS,
    PRACTICE_SLOT,
    changes_to_preset,
    preset_of,
    variant,
)

OLD_SAVE, OLD_RECORD = "save:", "record:"
POSITION_RULES = ("Puzzle", "Free play")  # by name
LONGEST_WAIT = {"lock_delay_ms": 60_000, "lock_resets": 1000}


def upgraded_save(key: str, fields: Fields, modes: Container[str]) -> Fields:
    """Return a `save:` item as a `game:` item."""
    names = ("replay", "rival") if "rival" in fields.values else ("replay",)
    texts = [fields.text(name, MAX_CHARACTERS) for name in names]
    own, *_ = map(Replay.peek, texts)
    name = key.removeprefix(OLD_SAVE)
    slot, mode = _renamed(name, own.rules)
    values = {
        "id": f"v1-{fingerprint(key + ' '.join(texts))}",
        "slot": PRACTICE_SLOT if is_practice(name, modes) else slot,
        "mode": mode,
        "rules": own.rules.recipe,
        "seed": own.seed,
        "time_ms": own.duration_ms,
        "replays": texts,
    }
    rest = {"seed_chosen": False, "date_ms": 0, "revision": 0, "old_key": key}
    return Fields(values | rest, ValueError)


def upgraded_record(key: str, fields: Fields) -> Fields:
    """Return a `record:` item as a `finished:` item."""
    replay = Replay.peek(text := fields.text("replay", MAX_CHARACTERS))
    table, mode = _renamed(key.removeprefix(OLD_RECORD).rpartition(":")[0], replay.rules)
    added = {
        "id": game_id(fields.whole("date_ms", 0, LAST_DATE_MS), key + text),
        "table": table,
        "mode": mode,
        "rules": replay.rules.recipe,
        "seed": replay.seed,
        "seed_chosen": False,
        "start_level": replay.rules.start_level,
        "pieces": 0,
        **dict.fromkeys(("ranked", "has_replay", "keeps_replay"), True),
    }
    return Fields({**fields.values, **added}, ValueError)


def _renamed(name: str, rules: Rules) -> tuple[str, str]:
    """Return today's name for a slot or a table, and its mode.

    The first release's names counted colours, and left out the preset.
    """
    head, slash, rest = name.partition("/")
    mode = head.partition("+")[0]
    has_looks = not changes_to_preset(rules).keys().isdisjoint(LOOKS)
    if preset_of(rules) not in (mode, BASE) or has_looks:
        head = variant(mode, rules)
    return head + slash + rest, mode


def is_practice(name: str, modes: Container[str]) -> bool:
    """Say whether a name means playing on. With no @, it may now be an owner's mode."""
    return name == PRACTICE_SLOT or (name == "practice" and name not in modes)


def choice_in(name: str) -> str:
    """Return the opponent, the puzzle or the position that a slot or a table ends in."""
    return name.partition("/")[2]


def kind_in(slot: str, rules: Mapping[str, Any]) -> str:
    """Return the `SavedAs` of a save that does not give one."""
    if slot.startswith(CHALLENGE_SLOT):
        return "challenge"
    if not (choice := choice_in(slot)):
        return "solo"
    is_position = rules.get("name") in POSITION_RULES and choice not in OPPONENTS
    return "position" if is_position else "match"


def upgraded(rules: Rules) -> Rules:
    """Return the rules that the same puzzle or free play has today."""
    recipe = rules.recipe
    if rules.gravity or any(recipe.get(key) != most for key, most in LONGEST_WAIT.items()):
        return rules
    return Rules.from_recipe({k: v for k, v in recipe.items() if k not in LONGEST_WAIT}).unhurried()


def old_recipe_json(rules: Rules) -> str:
    """Return the recipe that these rules had before manual locking."""
    recipe = rules.recipe
    if recipe.get("locking") == "manual":
        del recipe["locking"]
        recipe |= LONGEST_WAIT
    return json.dumps(recipe, sort_keys=True)
