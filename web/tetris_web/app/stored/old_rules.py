"""Puzzles and free play once made a piece wait with the longest lock delay, not manual locking.

Saves and replays with those rules still exist, and the slot of free play is a hash of them.
"""

from __future__ import annotations

import json

from tetris import Rules

LONGEST_WAIT = {"lock_delay_ms": 60_000, "lock_resets": 1000}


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
