"""Where the page hands over, once the late archive has come."""

from __future__ import annotations

from typing import Any

from ..app.browser.links import link_to
from ..app.choices import Choices
from ..app.library import Library
from ..app.navigator import Navigator
from ..app.screens.screens import Screens
from .screens.dialogs import Dialogs
from .ways import Ways


def start(
    content: dict[str, Any],
    *,
    navigator: Navigator,
    choices: Choices,
    library: Library,
    screens: Screens,
    **unused: object,
) -> Ways:
    return Ways(navigator, choices, library, screens, Dialogs(choices.site.texts), link_to)
