"""A part of the page that is fetched when first wanted. The player may move on meanwhile."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

from .scenes.scene import Scene
from .stage import Stage

SLOW_DOWNLOAD_MS = 500
Part = TypeVar("Part")


class Late(Generic[Part]):
    """`slow` is called if it takes a while; and `failed`, with the scene that asked."""

    fetch: Callable[[], Awaitable[Part]]  # raises OSError

    def __init__(
        self, stage: Stage, slow: Callable[[], None], failed: Callable[[Scene], None]
    ) -> None:
        self._stage, self._slow, self._failed = stage, slow, failed
        self._part: Part | None = None

    def __call__(self, way: Callable[[Part], None], *, unasked: bool = False) -> None:
        """Only the last way that the player asked for is taken. An `unasked` one is silent."""

        async def fetch() -> None:
            try:
                part = self._part or await self.fetch()
            except OSError:
                if not unasked:
                    self._failed(asker)
            else:
                self._part = self._part or part
                if self._stage.scene is asker and (unasked or self._wanted is way):
                    way(self._part)
            finally:
                slow.stop()

        asker, slow = self._stage.scene, self._stage.scheduler.timer(self._slow)
        if not unasked:
            self._wanted = way
            slow.start(SLOW_DOWNLOAD_MS)
        self._stage.scheduler.run(fetch())
