"""The list under a mode on the title: its levels, lengths, opponents, puzzles or drills."""

from __future__ import annotations

from typing import NamedTuple

from .choices import Choices
from .library import Library
from .modes import Setup
from .opponents import opponent_name, read_opponent
from .site_data import Offer
from .stored.settings import DIG_ROWS, HUMAN, OPPONENTS, RANGES, SPRINT_LINES

HIGHEST_LEVEL = RANGES["level"][1]


class Chooser(NamedTuple):
    label: str
    options: dict[str, str]  # each one's label, by its value
    chosen: str


def chooser(choices: Choices, setup: Setup, library: Library) -> Chooser | None:
    offer, texts = choices.offers, choices.site.texts
    if offer == Offer.LEVEL:
        levels = range(1, max(setup.rules.start_level, HIGHEST_LEVEL) + 1)
        options, chosen = {str(n): str(n) for n in levels}, str(setup.rules.start_level)
    elif offer == Offer.LINES:
        options, chosen = {n: n for n in SPRINT_LINES}, str(setup.rules.goal.lines)
    elif offer == Offer.ROWS:
        options, chosen = {n: n for n in DIG_ROWS}, str(setup.rules.garbage_total)
    elif offer == Offer.OPPONENT:
        for_two = choices.has_keyboard or setup.opponent == HUMAN
        names = [n for n in (*choices.site.bots, *OPPONENTS) if n != HUMAN or for_two]
        options = {name: opponent_name(name, texts) for name in names}
        chosen = read_opponent(setup.opponent)[0]
    elif offer == Offer.PUZZLE:
        from .puzzles import puzzle_labels

        spelt = choices.linked.puzzle.keys() - {"puzzle"} or not setup.puzzle_id
        options = puzzle_labels(bool(spelt), library.skills.now.solved, texts)
        chosen = setup.puzzle_id
    elif offer == Offer.DRILL:
        options = {name: texts(f"drill.{name}") for name in choices.site.drills}
        for name, (tries, wins, _) in library.skills.now.drills.items():
            if name in options and tries:
                options[name] += f" · {100 * wins // tries}%"
        chosen = choices.drill
    else:
        return None
    return Chooser(texts(f"title.{offer}"), options, chosen)
