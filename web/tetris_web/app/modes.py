"""From a mode's description to a game of it: its rules, its seed, where it is saved and ranked."""

from __future__ import annotations

import random
from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from tetris import Board, Game, Handling, Replay, Rules
from tetris.rules import Randomiser

from .address import Address
from .days import FIRST_DAY, seed_of
from .isolation import isolated
from .known_rules import rules_of
from .medals import marks_for
from .opponents import opponent_id, opponent_name, read_opponent
from .site_data import Mode, Offer, Site
from .stored.old_rules import old_recipe_json, upgraded
from .stored.saves import CHALLENGE_SLOT, PRACTICE_SLOT, Save
from .stored.settings import HUMAN, OPPONENTS, Settings
from .stored.store import fingerprint
from .stored.variants import variant
from .texts import Texts

if TYPE_CHECKING:
    from tetris.puzzles import Puzzle

MOST_DEALS = 50  # since the rules may have no other pieces
FREE_PLAY = "Free play"  # the name of its rules


class Position(NamedTuple):
    """Where free play starts. When the queue ends, the rules deal."""

    board: Board
    queue: str


class Setup(NamedTuple):
    mode: str
    name: str
    rules: Rules
    seed: int | None  # None for a new one each game
    slot: str  # under which its unfinished games are found
    table: str  # and its finished ones
    ranked: bool  # whether it sets records
    seed_chosen: bool = False  # by the address, so that the player may know the pieces
    problems: tuple[str, ...] = ()  # with the address
    playable: bool = True  # False if the address asks for what it cannot have
    opponent: str = ""  # in a match: an id, as in opponents.py
    opponent_is_gone: bool = False  # an owner's bot that the site no longer has
    # In a match, the same with no opponent: the first release played an owner's rule file so.
    alone: Setup | None = None
    puzzle: Puzzle | None = None
    puzzle_id: str = ""  # empty for one that the address spells out
    position: Position | None = None
    never_first: str = ""
    is_daily: bool = False  # under its mode's own rules, and for a score: see compete/daily.py
    medals: Sequence[int] = ()  # the marks for each
    first_to: int = 1  # in a match, the wins that decide it
    wins: tuple[int, int] = (0, 0)  # and each side's so far
    rival: Replay | None = None  # in a challenge, the game to beat
    against: str = ""  # and whose it is, if they said
    races_own: bool = False  # or whether it is one of the player's own

    @property
    def is_race(self) -> bool:
        return bool(self.opponent) or self.rules.goal.is_race

    def continues(self, save: Save) -> bool:
        """Whether a saved game is the one asked for, and not yesterday's or another seed's."""
        return self.seed in (None, save.seed)

    def new_game(self, handling: Handling) -> Game:
        if self.puzzle:
            return self.puzzle.game(handling)
        board, queue = self.position or (None, "")
        for _ in range(MOST_DEALS):
            seed = random.getrandbits(32) if self.seed is None else self.seed
            game = Game(self.rules, seed, handling=handling, board=board, queue=queue)
            if self.seed is not None or not game.piece or game.piece.name not in self.never_first:
                break
        return game


def set_up(mode: str, site: Site, address: Address, settings: Settings, today: date) -> Setup:
    described = site.modes[mode]
    if described.offers == Offer.PUZZLE:
        return _with_puzzle(mode, address, settings, site.texts)
    if described.activity:  # which makes games of its own
        setup = alone(mode, rules_of(described.rules), site)
        return setup._replace(problems=tuple(address.problems))
    options = address
    if described.offers == Offer.RULES:
        options = Address({**own_options(mode, address, settings), "mode": mode}, site)
    rules, problems = options.rules(mode)
    if described.offers == Offer.LEVEL and settings.level > 1 and "start_level" not in rules.recipe:
        rules = rules_of(rules.recipe, start_level=settings.level)
    if described.offers == Offer.LINES:
        rules = of_length(rules, int(address.lines or settings.lines))
    if described.offers == Offer.ROWS:
        rules = of_length(rules, int(address.rows or settings.rows))
    offered = {"start_level"} if described.offers == Offer.LEVEL else set()
    day, seed = address.day or today, address.seed_for(mode)
    if rules.daily_seed and day != today and not FIRST_DAY <= day < today:
        day, problems = today, [*problems, site.texts("address.no_day", day=day, first=FIRST_DAY)]
    setup = alone(mode, rules, site)._replace(
        seed=seed_of(day) if rules.daily_seed else seed,
        seed_chosen=day != today if rules.daily_seed else seed is not None,
        medals=()
        if options.changes_to(mode).keys() - offered
        else marks_for(described.medals, rules),
        problems=tuple(dict.fromkeys(address.problems + problems)),
        playable=not address.lacks_puzzles,
    )
    if described.players == 2:
        piece_ms = address.piece_ms or (None if address.opponent else settings.bot_piece_ms)
        opponent = opponent_id(address.opponent or settings.opponent, piece_ms)
        return _against(opponent, setup, site)._replace(first_to=int(settings.first_to))
    return setup


def of_length(rules: Rules, length: int) -> Rules:
    """A race of so many lines, or rows to dig. At its usual length it keeps its usual records."""
    if rules.goal.garbage:
        same = length == rules.garbage_total
        return rules if same else rules_of(rules.recipe, garbage_total=length)
    return rules if length == rules.goal.lines else rules_of(rules.recipe, goal={"lines": length})


def set_up_saved(save: Save, replays: Sequence[Replay], site: Site) -> Setup:
    """Whatever the address and the settings are now, and even if the site has no such mode."""
    replay, choice = replays[0], save.slot.partition("/")[2]
    if save.slot == PRACTICE_SLOT:
        return practice(replay, site.texts)
    setup = alone(save.mode, replay.rules, site)._replace(
        seed=replay.seed if save.seed_chosen or replay.rules.daily_seed else None,
        seed_chosen=save.seed_chosen,
    )
    if save.slot.startswith(CHALLENGE_SLOT):
        setup = setup._replace(
            rival=replays[-1], against=save.against, races_own=save.races_own, is_daily=False
        )
    elif choice in OPPONENTS or len(replays) > 1:
        setup = _against(choice, setup, site)._replace(first_to=save.first_to, wins=save.wins)
    elif choice:
        position = Position(replay.board, replay.queue)
        free = free_play(position, replay.rules, site.texts, save.mode)
        setup = as_puzzle(replay, site.texts, save.mode) or free
    return setup._replace(slot=save.slot)


def alone(mode: str, rules: Rules, site: Site) -> Setup:
    described, key = site.modes.get(mode) or Mode({}), f"mode.{mode}.name"
    # Elsewhere a starting level would multiply the score against the same clock.
    table = variant(mode, rules, "start_level" if described.offers == Offer.LEVEL else "")
    name = site.texts(key) if key in site.texts else name_of(rules, site.texts)
    if described.offers == Offer.LINES and "goal" in rules.recipe:
        name += f" · {site.texts('title.count_lines', count=rules.goal.lines)}"
    if described.offers == Offer.ROWS and "garbage_total" in rules.recipe:
        name += f" · {site.texts('title.count_rows', count=rules.garbage_total)}"
    setup = Setup(mode, name, rules, None, variant(mode, rules), table, described.ranked)
    by_day = rules.daily_seed and mode in site.modes and not rules.goal.is_race
    is_daily = by_day and table == variant(mode, rules_of(described.rules))
    return setup._replace(never_first=described.never_first, is_daily=is_daily)


def own_options(mode: str, address: Address, settings: Settings) -> dict[str, str]:
    """For a mode that offers its rules: the player's own, unless a link to it gives some."""
    linked = address.mode == mode and address.changes_to(mode)
    return dict(address.query if linked else settings.custom)


def _against(opponent: str, single: Setup, site: Site) -> Setup:
    return single._replace(
        name=f"{single.name} · {opponent_name(opponent, site.texts)}",
        slot=f"{single.slot}/{opponent}",
        table=f"{single.table}/{opponent}",
        ranked=single.ranked and opponent != HUMAN,
        is_daily=False,
        opponent=opponent,
        opponent_is_gone=read_opponent(opponent)[0] not in (*OPPONENTS, *site.bots),
        alone=single,
    )


def _with_puzzle(mode: str, address: Address, settings: Settings, texts: Texts) -> Setup:
    from .puzzles import chosen_position, chosen_puzzle

    if free := chosen_position(address):
        board, queue, rules = free
        setup = free_play(Position(board, queue), rules, texts, mode)
        return setup._replace(seed=address.seed_for(mode), problems=tuple(address.problems))
    puzzle_id, puzzle, problems = chosen_puzzle(address, settings.puzzle, texts)
    setup = _puzzle_setup(mode, puzzle, puzzle_id, texts)
    return setup._replace(problems=tuple(address.problems + problems), playable=not problems)


def _puzzle_setup(mode: str, puzzle: Puzzle, puzzle_id: str, texts: Texts) -> Setup:
    name = texts(f"puzzles.{puzzle_id}" if puzzle_id else "mode.puzzle.name")
    slot = f"{mode}/{puzzle_id or fingerprint(repr(puzzle))}"
    setup = Setup(mode, name, puzzle.rules, None, slot, slot, ranked=False)
    return setup._replace(puzzle=puzzle, puzzle_id=puzzle_id)


def free_play(position: Position, rules: Rules, texts: Texts, mode: str = "") -> Setup:
    """With no mode, it is practice."""
    rules = upgraded(rules)
    mark = fingerprint(f"{position.board} {position.queue} {old_recipe_json(rules)}")
    slot = f"{mode}/{mark}" if mode else PRACTICE_SLOT
    setup = Setup(mode or "practice", name_of(rules, texts), rules, None, slot, slot, ranked=False)
    return setup._replace(position=position)


def as_puzzle(replay: Replay, texts: Texts, mode: str = "puzzle") -> Setup | None:
    if replay.rules.randomiser is not Randomiser.NONE:
        return None
    from .puzzle_replays import puzzle_in

    found = puzzle_in(replay)
    return _puzzle_setup(mode, *found, texts) if found else None


def practice(replay: Replay, texts: Texts) -> Setup:
    """A saved game of practice. In the first release that kept the rules of its replay."""
    if replay.rules.name == FREE_PLAY:
        setup = free_play(Position(replay.board, replay.queue), replay.rules, texts)
        return setup._replace(seed=replay.seed)
    name = texts("viewer.practice", name=name_of(replay.rules, texts))
    return as_puzzle(replay, texts) or Setup(
        "practice", name, replay.rules, replay.seed, PRACTICE_SLOT, PRACTICE_SLOT, ranked=False
    )


def name_of(rules: Rules, texts: Texts) -> str:
    """A name that we gave is translated; one that a rule file gave is not."""
    if (key := f"rules_name.{rules.name}") in texts:
        return texts(key)
    key = f"mode.{rules.recipe['extends'].partition('@')[0]}.name"
    return texts(key) if key in texts and "name" not in rules.recipe else isolated(rules.name)
