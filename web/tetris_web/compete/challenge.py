"""A game to beat: what it came to, and where a try at it is saved and ranked."""

from __future__ import annotations

from collections.abc import Iterator

from tetris import Game, Replay, Rules
from tetris.events import Ending
from tetris.replay.timeline import Timeline

from ..app.known_rules import rules_of
from ..app.modes import Position, Setup, alone, of_length
from ..app.reports import rival_state
from ..app.site_data import Mode, Offer, Site
from ..app.stored.saves import CHALLENGE_SLOT
from ..app.stored.settings import DIG_ROWS, SPRINT_LINES
from ..app.stored.store import fingerprint
from ..app.stored.variants import LOOKS, changes_to_preset, preset_of
from ..app.texts import Texts
from ..app.view.stats import progress

LENGTHS: dict[str | None, tuple[str, ...]] = {Offer.LINES: SPRINT_LINES, Offer.ROWS: DIG_ROWS}


class Challenge:
    """`game` is how it ended, once it has been played through."""

    game: Game

    def __init__(self, replay: Replay) -> None:
        self.replay, self.timeline = replay, Timeline(replay)

    def play_through(self) -> Iterator[int]:
        yield from self.timeline.prepare()
        self.timeline.seek(self.replay.duration_ms)
        self.game = self.timeline.playback.game


def details(sent: Game) -> dict[str, object]:
    """For `fourfold.state()`."""
    return {"rival": rival_state(sent) | {"score": sent.score, "time": sent.time_ms}}


def merit(game: Game) -> tuple[bool, int]:
    """More is better. A race that was not finished counts for how far it got."""
    return (True, -game.time_ms) if game.ending is Ending.GOAL else (False, progress(game))


def result_of(game: Game, texts: Texts) -> str:
    goal = game.rules.goal
    if game.ending is Ending.GOAL:
        return texts.clock(game.time_ms, 3)
    if goal.garbage or goal.lines:
        return texts("challenge.rows" if goal.garbage else "challenge.lines", count=progress(game))
    return texts.number(game.score)


def set_up_challenge(
    replay: Replay, name: str, site: Site, mode: str = "", *, own: bool = False
) -> Setup:
    """With no `mode`, it is the one that offers these rules. Only in a mode is it ranked."""
    has_position = bool(replay.board.rows or replay.queue)
    mode = mode or ("" if has_position else _mode_offering(replay.rules, site))
    setup = alone(mode if mode in site.modes else CHALLENGE_SLOT, replay.rules, site)
    return setup._replace(
        seed=replay.seed,
        seed_chosen=True,
        slot=f"{CHALLENGE_SLOT}+{fingerprint(replay.encode())}",
        ranked=mode in site.modes and setup.ranked and not replay.rules.daily_seed,
        position=Position(replay.board, replay.queue) if has_position else None,
        is_daily=False,
        rival=replay,
        against=name,
        races_own=own,
    )


def _mode_offering(rules: Rules, site: Site) -> str:
    """Of two with the same rules, the one of the same name."""
    modes = [name for name, mode in site.modes.items() if _offers(mode, rules)]
    return min(modes, key=lambda m: rules_of(site.modes[m].rules).name != rules.name, default="")


def _offers(mode: Mode, rules: Rules) -> bool:
    if mode.players != 1 or not mode.ranked:
        return False
    if str(mode.rules.get("extends", preset_of(rules))).partition("@")[0] != preset_of(rules):
        return False  # without reading them, which is slow
    usual, ignored = rules_of(mode.rules), ["start_level"] * (mode.offers == Offer.LEVEL)

    def as_played(rules: Rules) -> object:
        changes = changes_to_preset(rules).items()
        return preset_of(rules), {k: v for k, v in changes if k not in (*LOOKS, *ignored)}

    lengths = (of_length(usual, int(length)) for length in LENGTHS.get(mode.offers, ()))
    return as_played(rules) == as_played(usual) or as_played(rules) in map(as_played, lengths)
