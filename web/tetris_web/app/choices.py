"""Which game the player means: the mode chosen, and the address and settings that shape it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from datetime import date

from tetris import Rules

from . import modes
from .address import PUZZLE_OPTIONS, RULE_OPTIONS, Address
from .days import day_at
from .known_rules import rules_of
from .modes import Setup
from .site_data import Offer, Site
from .stored.saves import PRACTICE_SLOT
from .stored.settings import Preferences, Settings
from .stored.variants import BASE

OVERRULING = {Offer.PUZZLE: PUZZLE_OPTIONS, Offer.OPPONENT: ("opponent", "pace")}


class Choices:
    def __init__(
        self,
        site: Site,
        query: Mapping[str, str],
        preferences: Preferences,
        write_address: Callable[[Mapping[str, str]], None],
        date_ms: Callable[[], int],
    ) -> None:
        self.site = site
        self.address = Address(query, site)
        self.mode = next(iter(site.modes))
        # What the page was opened for stays within reach, whatever becomes of the address.
        self.linked = self.address
        self.linked_fragment = ""  # a replay or a challenge
        self.linked_name = ""  # of that challenge's sender
        self.has_keyboard = True  # as far as can be told
        self.mode_was_picked = False  # on the title screen
        self._preferences = preferences
        self._write_address = write_address
        self._date_ms = date_ms

    @property
    def offers(self) -> str | None:
        return self.site.modes[self.mode].offers

    @property
    def activity(self) -> bool:
        return self.site.modes[self.mode].activity

    @property
    def drill(self) -> str:
        wanted = self.address.drill or self.settings.drill
        return wanted if wanted in self.site.drills else self.site.drills[0]

    @property
    def settings(self) -> Settings:
        return self._preferences.now

    def setup(self, mode: str | None = None) -> Setup:
        return modes.set_up(mode or self.mode, self.site, self.address, self.settings, self.today)

    def watched_setup(self) -> Setup:
        """For the linked bot. Every reader sees the same, whatever they have chosen."""
        mode = self.linked.mode or self.site.watched_mode
        if not mode:  # the site has only puzzles and drills
            setup = modes.alone(BASE, Rules.preset(BASE), self.site)
            return setup._replace(seed=self.linked.seed)
        return modes.set_up(mode, self.site, self.linked, Settings(), self.today)

    @property
    def today(self) -> date:
        return day_at(self._date_ms())

    def change_address(self, **options: str | None) -> None:
        """Set options, or remove them with None, so that a reload finds the page as it is."""
        query = {**self.address.query, **options}
        self.address = Address({k: v for k, v in query.items() if v is not None}, self.site)
        self._write_address(self.address.query)

    def drop_fragment(self) -> None:
        self._write_address(self.address.query)

    def forget_puzzle(self) -> None:
        """The player has chosen a mode, in place of a puzzle that the address could not give."""
        if self.address.lacks_puzzles:
            self.change_address(**dict.fromkeys(self._written(PUZZLE_OPTIONS)))

    def _written(self, names: Collection[str]) -> list[str]:
        return [key for key in self.address.query if key.strip().lower() in names]

    def choose(self, offer: Offer, value: object) -> None:
        """Change a setting, and take from the address anything that would overrule it."""
        if written := self._written(OVERRULING.get(offer, (offer,))):
            self.change_address(**dict.fromkeys(written), mode=self.address.mode)
        if offer is Offer.PUZZLE and not value:
            self._address_for(self.mode, **self.linked.given((*PUZZLE_OPTIONS, "hold")))
        elif offer is Offer.OPPONENT and value in self.site.bots:
            # It is no setting, since the site may not have it next time.
            pace = self.linked.given(["pace"]) if value == self.linked.opponent else {}
            self._address_for(self.mode, opponent=str(value), **pace)
        else:
            own_pace = {"bot_piece_ms": 0} if offer is Offer.OPPONENT else {}
            self._preferences.change(**{offer.value: value}, **own_pace)

    def choose_pace(self, pace: float | None) -> None:
        """In pieces a second, or None for the bot's own. It is kept wherever the opponent is."""
        gone: dict[str, str | None] = dict.fromkeys(self._written(["pace"]))
        if self.address.opponent:
            self.change_address(**gone | {"pace": f"{pace:g}" if pace else None})
        else:
            self.change_address(**gone)
            self._preferences.change(bot_piece_ms=round(1000 / pace) if pace else 0)

    @property
    def unseen_options(self) -> dict[str, str]:
        """What the address changes in the chosen mode, where no list on the title shows it."""
        address, offer, mode = self.address, self.offers, self.site.modes[self.mode]
        if mode.activity or offer == Offer.PUZZLE or address.mode not in (None, self.mode):
            return {}
        shown = {Offer.LINES, Offer.ROWS, offer}
        names = [] if offer == Offer.RULES else [n for n in RULE_OPTIONS if n not in shown]
        seeded = address.seed is not None and not rules_of(mode.rules).daily_seed
        return address.given(["seed"] * seeded + names)

    def forget_unseen_options(self) -> None:
        self.change_address(**dict.fromkeys(self._written(self.unseen_options)))

    def forget_day(self) -> None:
        """Once a link's Daily has been begun or passed over, the title goes back to today's."""
        if written := self._written(["day"]):
            self.change_address(**dict.fromkeys(written))

    def _address_for(self, mode: str | None, **options: str) -> None:
        """Without the options that were for another mode."""
        is_other = self.address.mode not in (None, mode)
        others = [*self.address.rule_options, *self._written(["seed"])] if is_other else []
        self.change_address(**dict.fromkeys(others) | {"mode": mode} | options)

    def change_settings(self, **changes: object) -> None:
        self._preferences.change(**changes)

    def keep_sketch(self, fumen: str, mode: str | None) -> None:
        """The practice board's position, in place of whatever the address was for."""
        others = self._written(("fumen", "page", "poster", "watch", "mode", "sketch"))
        gone = dict.fromkeys([*others, *self.address.rule_options])
        self.mode = mode or self.mode
        self.change_address(**gone | {"mode": mode, "sketch": fumen})

    def keep_page(self, page: int) -> None:
        """Put a fumen's page in the address, for a reload or a link."""
        if self.address.fumen:
            self.change_address(**dict.fromkeys(self._written(["page"])) | {"page": str(page)})

    def choose_rules(self, options: Mapping[str, str]) -> None:
        """For a mode that offers its rules."""
        if self.address.mode == self.mode:
            self.change_address(**options)
        self._preferences.change(custom=options)

    def try_options(self, mode: str, options: Mapping[str, str]) -> tuple[Rules, list[str]]:
        """The rules that a form's options would give, and what is wrong with them."""
        return Address(options, self.site, in_form=True).rules(mode)

    def remember(self, setup: Setup) -> None:
        """So that a reload, or the next visit, comes back to this game."""
        mode = setup.mode if setup.slot != PRACTICE_SLOT and setup.mode in self.site.modes else None
        self.mode = mode or self.mode
        if self.address.mode not in (None, mode):
            self._address_for(mode)
        if self._preferences.now.last_mode != (last := mode or PRACTICE_SLOT):
            self._preferences.change(last_mode=last)
