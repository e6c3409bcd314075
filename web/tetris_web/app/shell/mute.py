"""Whether there is sound. A post's game always starts silent, so there muting is never stored."""

from __future__ import annotations

from ..storage.settings import Preferences


class Mute:
    """The mute button's state. `asked` is whether the address asks for sound, if it says."""

    def __init__(self, preferences: Preferences, asked: bool | None, embedded: bool) -> None:
        self._preferences, self._embedded = preferences, embedded
        self._sound = bool(asked) if embedded else asked  # for this visit; None for the settings'

    @property
    def on(self) -> bool:
        return self._preferences.now.muted if self._sound is None else not self._sound

    @property
    def levels(self) -> tuple[int, int]:
        """The volumes of the music and the effects."""
        settings = self._preferences.now
        return (0, 0) if self.on else (settings.music, settings.effects)

    def toggle(self) -> None:
        muted = not self.on
        self._sound = not muted if self._embedded else None
        if self._embedded:
            self._preferences.tell_listeners()
        else:
            self._preferences.change(muted=muted)
