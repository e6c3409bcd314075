"""Where the page hands over, once the late archive has come."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ..app.browser.look import Look
from ..app.choices import Choices
from ..app.library import Library
from ..app.navigator import Navigator
from ..app.screens.screens import Screens
from .screens.keys import KeyChips
from .screens.screens import LearningScreens
from .ways import Ways


def start(
    content: dict[str, Any],
    *,
    navigator: Navigator,
    choices: Choices,
    library: Library,
    screens: Screens,
    look: Look,
    key_label: Callable[[str], str],
) -> Ways:
    """`content` is as site/late.py writes it."""
    display = LearningScreens(screens, choices.site, look, KeyChips(choices, key_label))
    return Ways(navigator, choices, library, display, content["drills"])
