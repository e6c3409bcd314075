"""From a mode's name to a game of it: its rules, its seed, and where it is saved and ranked."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from tetris import Replay, Rules
from tetris.rules import presets

from .address import Address
from .site_data import Site
from .stored.settings import Settings
from .stored.store import fingerprint
from .texts import Texts

if TYPE_CHECKING:
    from tetris.puzzles import Puzzle

VERSUS, HUMAN = "versus", "human"
PUZZLE = "puzzle"
CUSTOM = "custom"
PRACTICE = "practice"  # playing on from a replay
WITH_LEVELS = "marathon"


class Setup(NamedTuple):
    mode: str
    name: str
    rules: Rules
    seed: int | None  # None for a new one each game
    slot: str  # of its saved game
    table: str | None  # of its records, if it sets any
    problems: tuple[str, ...] = ()  # with the address
    choice: str = ""  # the opponent in Versus, or the puzzle
    puzzle: Puzzle | None = None

    def continues(self, saved: Sequence[Replay]) -> bool:
        """Whether a saved game is the one asked for, and not yesterday's or another seed's."""
        return bool(saved) and self.seed in (None, saved[0].seed)


def set_up(mode: str, site: Site, address: Address, settings: Settings, today: int) -> Setup:
    """`today` is the UTC date as a number, such as 20270131."""
    if mode == PUZZLE:
        return _set_up_puzzle(address, settings, site.texts)
    if mode == CUSTOM and not (address.mode == CUSTOM and address.changes):
        options = Address({**settings.custom, "mode": CUSTOM}, site)
    else:
        options = address
    rules, problems = options.rules(mode)
    if mode == WITH_LEVELS and settings.level > 1 and "start_level" not in rules.recipe:
        rules = rules.changed(start_level=settings.level)
    setup = Setup(
        mode=mode,
        name=site.texts(f"mode.{mode}.name"),
        rules=rules,
        seed=today if rules.daily_seed else address.seed,
        slot=_variant(mode, rules),
        # Elsewhere a starting level would multiply the score against the same clock.
        table=_variant(mode, rules, "start_level" if mode == WITH_LEVELS else ""),
        problems=tuple(dict.fromkeys(address.problems + problems)),
    )
    return _against(address.opponent or settings.opponent, setup, site) if mode == VERSUS else setup


def _against(opponent: str, setup: Setup, site: Site) -> Setup:
    return setup._replace(
        name=f"{setup.name} · {site.texts(f'opponent.{opponent}')}",
        slot=f"{setup.slot}/{opponent}",
        table=None if opponent == HUMAN else f"{setup.table}/{opponent}",
        choice=opponent,
    )


def _set_up_puzzle(address: Address, settings: Settings, texts: Texts) -> Setup:
    from .puzzles import chosen_puzzle

    choice, puzzle, problems = chosen_puzzle(address, settings.puzzle, texts)
    name = texts(f"puzzles.{choice}" if choice else "mode.puzzle.name")
    slot = f"{PUZZLE}/{choice or fingerprint(repr(puzzle))}"
    problems = address.problems + problems
    return Setup(PUZZLE, name, puzzle.rules, None, slot, None, tuple(problems), choice, puzzle)


def practice(replay: Replay, texts: Texts) -> Setup:
    name = texts("viewer.practice", name=name_of(replay.rules, texts))
    return Setup(PRACTICE, name, replay.rules, replay.seed, slot=PRACTICE, table=None)


def name_of(rules: Rules, texts: Texts) -> str:
    key = f"mode.{rules.recipe['extends'].partition('@')[0]}.name"
    return texts(key) if key in texts and "name" not in rules.recipe else rules.name


def _variant(mode: str, rules: Rules, ignored: str = "") -> str:
    """A name for a mode with these rules. It leaves out the edition, so that it outlives one."""
    usual = presets.settings(rules.recipe["extends"])
    changes = {
        key: value
        for key, value in rules.recipe.items()
        if key not in ("extends", "name", "description", ignored) and value != usual.get(key)
    }
    return f"{mode}+{fingerprint(json.dumps(changes, sort_keys=True))}" if changes else mode
