"""The game to beat: what it came to, and which mode it is a game of."""

from __future__ import annotations

from typing import NamedTuple

from tetris import Game, Replay, Rules
from tetris.events import Ending
from tetris.replay.timeline import Timeline

from ..modes.kinds import ChallengeGame
from ..modes.known_rules import rules_of
from ..modes.making import challenge_of, of_length
from ..shell.reports import rival_state
from ..shell.site import Mode, ModeOption, Site
from ..shell.texts import Texts
from ..storage.settings import DIG_ROWS, SPRINT_LINES
from ..storage.variants import LOOKS, changes_to_preset, preset_in, preset_of
from ..ui.stats import progress_of

LENGTHS: dict[str | None, tuple[str, ...]] = {
    ModeOption.LINES: SPRINT_LINES,
    ModeOption.ROWS: DIG_ROWS,
}


class PlayedRival(NamedTuple):
    """A replay that has been played through, so that its timeline is quick to wind."""

    timeline: Timeline
    game: Game  # as it ended


def rival_details(sent: Game) -> dict[str, object]:
    """Return what `fourfold.state()` says of the game to beat."""
    return {"rival": rival_state(sent) | {"score": sent.score, "time": sent.time_ms}}


def merit(game: Game) -> tuple[bool, int]:
    """Return a key by which more is better. An unfinished race counts for how far it got."""
    return (True, -game.time_ms) if game.ending is Ending.GOAL else (False, progress_of(game))


def result_of(game: Game, texts: Texts) -> str:
    goal = game.rules.goal
    if game.ending is Ending.GOAL:
        return texts.clock(game.time_ms, 3)
    if goal.garbage or goal.lines:
        key = "challenge.rows" if goal.garbage else "challenge.lines"
        return texts(key, count=progress_of(game))
    return texts.number(game.score)


def goal_of(rules: Rules, texts: Texts) -> str:
    goal = rules.goal
    if goal.garbage:
        return texts("challenge.to_dig", count=rules.garbage_total)
    if goal.t_spin or goal.perfect:
        return texts("puzzle.perfect" if goal.perfect else "puzzle.tspin", count=goal.t_spin)
    if goal.lines:
        return texts("challenge.to_clear", count=goal.lines)
    if goal.time_ms:
        return texts("challenge.to_score_in", time=texts.clock(goal.time_ms))
    return texts("challenge.to_score")


def challenge_for(rival: Replay, site: Site) -> ChallengeGame:
    """Return a race in the mode that offers these rules. Of two, it is the one of that name."""
    rules, has_position = rival.rules, bool(rival.board.rows or rival.queue)
    modes = [n for n, mode in site.modes.items() if not has_position and _offers(mode, rules)]
    mode = min(modes, key=lambda n: rules_of(site.modes[n].rules).name != rules.name, default="")
    return challenge_of(rival, mode, site)


def _offers(mode: Mode, rules: Rules) -> bool:
    if mode.players != 1 or not mode.ranked:
        return False
    if preset_in(mode.rules, preset_of(rules)) != preset_of(rules):
        return False  # without reading them, which is slow
    usual, ignored = rules_of(mode.rules), ["start_level"] * (mode.offers == ModeOption.LEVEL)

    def as_played(rules: Rules) -> object:
        changes = changes_to_preset(rules).items()
        return preset_of(rules), {k: v for k, v in changes if k not in (*LOOKS, *ignored)}

    lengths = (of_length(usual, int(length)) for length in LENGTHS.get(mode.offers, ()))
    return as_played(rules) == as_played(usual) or as_played(rules) in map(as_played, lengths)
