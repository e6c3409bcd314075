"""From a mode's description to a game of it: its rules, its seed, where it is saved and ranked."""

from __future__ import annotations

import json
import random
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from tetris import Game, Handling, Replay, Rules
from tetris.rules import presets

from .address import Address
from .site_data import Offer, Site
from .stored.settings import HUMAN, Settings
from .stored.store import fingerprint
from .texts import Texts

if TYPE_CHECKING:
    from tetris.puzzles import Puzzle

# Where playing on from a replay is saved. No mode's name has an @; the first release had none here.
PRACTICE_SLOTS = ("@practice", "practice")


class Setup(NamedTuple):
    mode: str
    name: str
    rules: Rules
    seed: int | None  # None for a new one each game
    slot: str  # of its saved game
    table: str | None  # of its records, if it sets any
    problems: tuple[str, ...] = ()  # with the address
    listed: bool = True  # whether it is of one of the site's modes
    opponent: str = ""  # in a match
    # In a match, the same with no opponent: the first release played an owner's rule file so.
    alone: Setup | None = None
    puzzle: Puzzle | None = None
    puzzle_id: str = ""  # empty for one that the address spells out

    def continues(self, saved: Sequence[Replay]) -> bool:
        """Whether a saved game is the one asked for, and not yesterday's or another seed's."""
        return bool(saved) and self.seed in (None, saved[0].seed)

    def new_game(self, handling: Handling) -> Game:
        if self.puzzle:
            return self.puzzle.game(handling)
        seed = random.getrandbits(32) if self.seed is None else self.seed
        return Game(self.rules, seed, handling=handling)


def set_up(mode: str, site: Site, address: Address, settings: Settings, today: int) -> Setup:
    """`today` is the UTC date as a number, such as 20270131."""
    described = site.modes[mode]
    if described.offers == Offer.PUZZLE:
        return _with_puzzle(mode, address, settings, site.texts)
    options = address
    if described.offers == Offer.RULES:
        options = Address({**own_options(mode, address, settings), "mode": mode}, site)
    rules, problems = options.rules(mode)
    has_levels = described.offers == Offer.LEVEL
    if has_levels and settings.level > 1 and "start_level" not in rules.recipe:
        rules = rules.changed(start_level=settings.level)
    # Elsewhere a starting level would multiply the score against the same clock.
    table = _variant(mode, rules, ignored="start_level" if has_levels else "")
    setup = Setup(
        mode=mode,
        name=site.texts(f"mode.{mode}.name"),
        rules=rules,
        seed=today if rules.daily_seed else address.seed,
        slot=_variant(mode, rules),
        table=table if described.ranked else None,
        problems=tuple(dict.fromkeys(address.problems + problems)),
    )
    if described.players == 2:
        return _against(address.opponent or settings.opponent, setup, site.texts)
    return setup


def own_options(mode: str, address: Address, settings: Settings) -> dict[str, str]:
    """For a mode that offers its rules: the player's own, unless a link to it gives some."""
    linked = address.mode == mode and address.changes_to(mode)
    return dict(address.query if linked else settings.custom)


def _against(opponent: str, alone: Setup, texts: Texts) -> Setup:
    return alone._replace(
        name=f"{alone.name} · {texts(f'opponent.{opponent}')}",
        slot=f"{alone.slot}/{opponent}",
        table=f"{alone.table}/{opponent}" if alone.table and opponent != HUMAN else None,
        opponent=opponent,
        alone=alone,
    )


def _with_puzzle(mode: str, address: Address, settings: Settings, texts: Texts) -> Setup:
    from .puzzles import chosen_puzzle

    puzzle_id, puzzle, problems = chosen_puzzle(address, settings.puzzle, texts)
    return Setup(
        mode=mode,
        name=texts(f"puzzles.{puzzle_id}" if puzzle_id else f"mode.{mode}.name"),
        rules=puzzle.rules,
        seed=None,
        slot=f"{mode}/{puzzle_id or fingerprint(repr(puzzle))}",
        table=None,
        problems=tuple(address.problems + problems),
        puzzle=puzzle,
        puzzle_id=puzzle_id,
    )


def practice(replay: Replay, texts: Texts, slot: str = PRACTICE_SLOTS[0]) -> Setup:
    """Playing on from a replay."""
    name = texts("viewer.practice", name=name_of(replay.rules, texts))
    return Setup("practice", name, replay.rules, replay.seed, slot, table=None, listed=False)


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
