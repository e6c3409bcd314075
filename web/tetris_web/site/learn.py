"""What comes with the late archive of code: the texts, style and drills of `learn/`."""

from pathlib import Path

from . import bundles, drills, markup
from .config import SiteConfig
from .files import compact_json, packed
from .runtime import Runtime

MAIN = "tetris_web.learn.main"


def languages(page: Path) -> dict[str, dict[str, str]]:
    """A language that has no file here gets English."""
    own = {path.stem: markup.read_texts(path) for path in page.glob("learn/locales/*.toml")}
    return {path.stem: own["en"] | own.get(path.stem, {}) for path in page.glob("locales/*.toml")}


def content(runtime: Runtime, config: SiteConfig, page: Path) -> bytes:
    if not (page / "learn").exists():
        return packed(b"{}")
    style = b"".join(bundles.bundle(runtime, page, bundles.LEARN).values()).decode()
    texts, sources = dict(sorted(languages(page).items())), drills.sources(config, page)
    return packed(compact_json({"main": MAIN, "texts": texts, "style": style, "drills": sources}))
