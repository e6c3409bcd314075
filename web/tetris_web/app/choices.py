"""Which game the player means: the mode chosen, and the address and settings that shape it."""

from __future__ import annotations

import time
from collections.abc import Callable, Collection, Mapping

from tetris import Rules

from . import modes
from .address import PUZZLE_OPTIONS, Address
from .modes import Setup
from .site_data import Offer, Site
from .stored.saves import PRACTICE_SLOT
from .stored.settings import Preferences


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
        self._preferences = preferences
        self._write_address = write_address
        self._date_ms = date_ms

    @property
    def offers(self) -> str | None:
        return self.site.modes[self.mode].offers

    def setup(self, mode: str | None = None) -> Setup:
        today = int(time.strftime("%Y%m%d", time.gmtime(self._date_ms() // 1000)))
        settings = self._preferences.now
        return modes.set_up(mode or self.mode, self.site, self.address, settings, today)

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
        overruling = PUZZLE_OPTIONS if offer is Offer.PUZZLE else (offer,)
        if written := self._written(overruling):
            self.change_address(**dict.fromkeys(written), mode=self.address.mode)
        self._preferences.change(**{offer.value: value})

    def choose_rules(self, options: Mapping[str, str]) -> None:
        """For a mode that offers its rules."""
        if self.address.mode == self.mode:
            self.change_address(**options)
        self._preferences.change(custom=options)

    def try_options(self, mode: str, options: Mapping[str, str]) -> tuple[Rules, list[str]]:
        """The rules that a form's options would give, and what is wrong with them."""
        return Address(options, self.site, in_form=True).rules(mode)

    def link_options(self, mode: str) -> dict[str, str]:
        """What was chosen for this mode, so that a link gives others the same."""
        setup, offers = self.setup(mode), self.site.modes[mode].offers
        if offers == Offer.PUZZLE:
            return {"puzzle": setup.puzzle_id} if setup.puzzle_id else dict(self.address.query)
        if offers == Offer.RULES:
            return modes.own_options(mode, self.address, self._preferences.now)
        return {"opponent": setup.opponent} if setup.opponent else {}

    def remember(self, setup: Setup) -> None:
        """So that a reload, or the next visit, comes back to this game."""
        mode = setup.mode if setup.slot != PRACTICE_SLOT and setup.mode in self.site.modes else None
        self.mode = mode or self.mode
        if self.address.mode not in (None, mode):
            own = dict.fromkeys(self.address.rule_options)  # they were for the other mode
            self.change_address(**own, mode=mode)
        if self._preferences.now.last_mode != (last := mode or PRACTICE_SLOT):
            self._preferences.change(last_mode=last)
