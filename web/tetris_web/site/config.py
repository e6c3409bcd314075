"""What a site is made from: its settings, and the folders that hold its sources."""

from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path


def _folder(package: str) -> Path:
    """Find a package without importing it, so that a mistake in it gets the builder's message."""
    spec = find_spec(package)
    assert spec and spec.origin
    return Path(spec.origin).parent


ENGINE = _folder("tetris")
WEB = _folder("tetris_web")


@dataclass(frozen=True)
class SiteConfig:
    title: str = "Fourfold"
    default_mode: str = "marathon"
    modes: tuple[str, ...] = ("marathon", "classic", "rainbow", "pentomino")


@dataclass(frozen=True)
class Sources:
    engine: Path = ENGINE
    app: Path = WEB / "app"
    page: Path = WEB / "page"
