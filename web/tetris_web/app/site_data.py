"""What the builder wrote into the page about this site."""

from __future__ import annotations

import json
from typing import Any

from .texts import Texts


class Site:
    def __init__(self, data: str, languages: str, language: str) -> None:
        values = json.loads(data)
        self.title: str = values["title"]
        self.modes: dict[str, dict[str, Any]] = values["modes"]  # each one's rules, as a recipe
        self.sounds: dict[str, str] = values["sounds"]
        self.square_size: int | None = values["square_size"]
        self.colours: dict[str, str] = values["colours"]  # by letter, in place of the rules' own
        self.texts = Texts(json.loads(languages)[language])
