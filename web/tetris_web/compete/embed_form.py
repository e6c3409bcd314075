"""What the Embed dialog can put in a post, and the address that its fields make."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from tetris import fumen
from tetris.puzzles import Puzzle

from ..app.address import PUZZLE_OPTIONS, RULE_OPTIONS, Address
from ..app.choices import Choices
from ..app.known_rules import rules_of
from ..app.link_options import fumen_options, puzzle_options, rows_of
from ..app.modes import own_options, set_up
from ..app.opponents import opponent_name, read_opponent
from ..app.replay_links import CHALLENGE_MARK
from ..app.site_data import Offer
from ..app.stored.settings import HUMAN, OPPONENTS, Settings

# Beside the modes. No mode's name has an @.
FUMEN, REPLAY, WATCH = "@fumen", "@replay", "@watch-"
LOOK_FIELDS = ("theme", "sound", "autoload")
RULE_FIELDS = ("seed", "width", "height", "speed")


class Embed(NamedTuple):
    query: dict[str, str]
    fragment: str
    problems: list[str]
    size: tuple[int, int] | None = None  # of the field, if the form can change it
    puzzle: Puzzle | None = None  # that the address spells out, which may have no solution


class EmbedForm:
    def __init__(self, choices: Choices) -> None:
        self._choices, self._site, self._texts = choices, choices.site, choices.site.texts

    @property
    def subjects(self) -> dict[str, str]:
        """Each one's label, by its value."""
        choices, texts = self._choices, self._texts
        labels = {name: texts(f"mode.{name}.name") for name in self._site.modes}
        for bot in filter(None, (*self._site.bots, choices.linked.watch)):
            labels[WATCH + bot] = texts("poster.watch", name=opponent_name(bot, texts))
        labels |= {FUMEN: texts("poster.fumen")} if choices.linked.fumen else {}
        if choices.linked_fragment:
            is_challenge = choices.linked_fragment.startswith(CHALLENGE_MARK)
            labels[REPLAY] = texts("poster.race" if is_challenge else "poster.replay")
        return labels

    @property
    def first(self) -> str:
        """What the page was opened for, unless the player has picked a mode since."""
        choices = self._choices
        linked = REPLAY * bool(choices.linked_fragment) or FUMEN * bool(choices.linked.fumen)
        linked = linked or (WATCH + choices.linked.watch if choices.linked.watch else "")
        return linked if linked and not choices.mode_was_picked else choices.mode

    def opponents(self, subject: str) -> dict[str, str]:
        names = {name: opponent_name(name, self._texts) for name in (*self._site.bots, *OPPONENTS)}
        if subject.startswith(WATCH):
            return {"": self._texts("embed.alone"), **dict(list(names.items())[:-1])}
        return names

    def fields(self, subject: str) -> dict[str, str]:
        """Those that mean something for it, each with the value that it has here and now."""
        mode = self._site.modes.get(subject)
        names = list(LOOK_FIELDS)
        if subject.startswith(WATCH) or (mode and mode.players == 2):
            names += ["opponent", "pace", *RULE_FIELDS]
        elif mode and mode.offers != Offer.PUZZLE and not mode.activity:
            names += RULE_FIELDS
        options = self._choices.address.given(["theme"]) | self._options(subject)
        idle = self.without_effect(subject, {})
        return {name: options.get(name, "") for name in names if name not in idle}

    def without_effect(self, subject: str, fields: Mapping[str, str]) -> set[str]:
        """Return the options that would change nothing for this subject, with these fields."""
        is_watched = subject.startswith(WATCH)
        mode = Address(self._options(subject), self._site).mode or next(iter(self._site.modes))
        rules = rules_of(self._site.modes[mode].rules)
        idle = {
            "theme": not self._site.has_themes,
            "seed": rules.daily_seed,
            "speed": is_watched or not rules.gravity,
            "pace": fields.get("opponent") == HUMAN,
        }
        return {name for name, is_idle in idle.items() if is_idle}

    def embed(self, subject: str, fields: Mapping[str, str]) -> Embed:
        options, idle = {**self._options(subject), **fields}, self.without_effect(subject, fields)
        query = {name: value for name, value in options.items() if value and name not in idle}
        if subject == REPLAY:
            return Embed(query, self._choices.linked_fragment, [])
        address = Address(query, self._site, in_form=True)
        if subject == FUMEN:
            try:
                return Embed(query | fumen_options(fumen.read(address.fumen)), "", [])
            except fumen.FumenError as error:
                return Embed(query, "", [self._texts(f"puzzle_link.{error.code}", **error.values)])
        mode = address.mode or next(iter(self._site.modes))
        if self._site.modes[mode].offers == Offer.PUZZLE:
            return self._puzzle(mode, address, query)
        rules, problems = address.rules(mode)
        return Embed(query, "", problems, (rules.width, rules.height))

    def _puzzle(self, mode: str, address: Address, query: dict[str, str]) -> Embed:
        setup = set_up(mode, self._site, address, Settings(), self._choices.today)
        if setup.position:
            query |= {"board": rows_of(setup.position.board), "queue": setup.position.queue}
        elif setup.puzzle and setup.playable:
            others = {name: value for name, value in query.items() if name not in PUZZLE_OPTIONS}
            query = others | puzzle_options(setup.puzzle)
        own = setup.puzzle if setup.playable and not setup.puzzle_id else None
        return Embed({k: v for k, v in query.items() if v}, "", list(setup.problems), puzzle=own)

    def _options(self, subject: str) -> dict[str, str]:
        """So that the post's readers get what the player has here."""
        choices = self._choices
        if subject in (FUMEN, REPLAY):
            return choices.linked.given(["fumen", "page"]) if subject == FUMEN else {}
        if subject.startswith(WATCH):
            names = ("mode", "opponent", "pace", "seed", *RULE_OPTIONS)
            linked = choices.linked.given(names) if choices.linked.watch else {}
            return {"watch": subject.removeprefix(WATCH)} | linked
        address, setup = choices.address, choices.setup(subject)
        options = {"mode": subject} | address.given(["seed"])
        if address.mode in (None, subject):
            options |= address.given(RULE_OPTIONS)
        match self._site.modes[subject].offers:
            case Offer.PUZZLE:
                options |= address.puzzle or {"puzzle": setup.puzzle_id}
            case Offer.RULES:
                own = Address(own_options(subject, address, choices.settings), self._site)
                options = {"mode": subject} | address.given(["seed"]) | own.given(RULE_OPTIONS)
            case Offer.OPPONENT:
                name, piece_ms = read_opponent(setup.opponent)
                options |= {"opponent": name, "pace": f"{1000 / piece_ms:.1f}" if piece_ms else ""}
                options |= address.given(["pace"])
            case Offer.DRILL:
                options["drill"] = choices.drill
            case None if self._site.modes[subject].activity:
                options |= address.given(["sketch"])
            case Offer.LINES:
                options["lines"] = str(setup.rules.goal.lines)
            case Offer.ROWS if "garbage_total" in setup.rules.recipe:
                options["rows"] = str(setup.rules.garbage_total)
            case Offer.LEVEL if setup.rules.start_level > 1:
                options["level"] = str(setup.rules.start_level)
        return options
