"""What the builder wrote into the page about this site."""

from __future__ import annotations

import json
from collections.abc import Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from .texts import Texts

DRILL_FILE = "drill_file."


class ModeOption(StrEnum):
    """The one thing that a mode lets the player choose before a game."""

    DRILL = "drill"
    LEVEL = "level"
    LINES = "lines"
    OPPONENT = "opponent"
    PUZZLE = "puzzle"
    ROWS = "rows"
    RULES = "rules"


class Mode(NamedTuple):
    """A mode, as the builder describes it. The page goes by this, and never by a mode's name."""

    rules: dict[str, Any]  # a recipe
    players: int = 1
    ranked: bool = True  # whether it has records
    offers: str | None = None  # a ModeOption
    never_first: str = ""  # pieces that a game with no given seed does not open with
    activity: bool = False  # whether it is no game, but the drills or the practice board
    medals: Sequence[int] = ()  # bronze, silver and gold: see modes/medals.py


class Site:
    def __init__(self, data: str, texts: str) -> None:
        values = json.loads(data)
        self.title: str = values["title"]
        self.modes: dict[str, Mode] = {name: Mode(**mode) for name, mode in values["modes"].items()}
        self.dailies: list[str] = values["dailies"]  # those modes whose pieces go by the day
        self.bots: list[str] = values["bots"]  # the owner's
        self.drills: list[str] = values["drills"]  # the openers, each mirrored too, and our own two
        self.sounds: dict[str, str] = values["sounds"]
        self.has_themes: bool = values["has_themes"]  # an owner's background is the only one
        self.skin: str = values["skin"]
        self.square_size: int | None = values["square_size"]
        self.colours: dict[str, str] = values["colours"]  # by letter, in place of the rules' own
        table: dict[str, str] = json.loads(texts)
        self.texts = Texts(table)
        # Each opener's TOML, by name. They come with the texts, which a poster does not download.
        self.drill_files: dict[str, str] = {
            key.removeprefix(DRILL_FILE): text
            for key, text in table.items()
            if key.startswith(DRILL_FILE)
        }

    @property
    def watched_mode(self) -> str:
        """The mode that a bot plays if the address names none: the first that is a whole game."""
        for name, mode in self.modes.items():
            if not mode.activity and mode.offers != ModeOption.PUZZLE:
                return name
        return ""

    def mode_offering(self, option: ModeOption) -> str | None:
        return next((name for name, mode in self.modes.items() if mode.offers == option), None)
