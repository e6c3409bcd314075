"""What comes with the late archive of code: the texts and styles of its parts, and the drills."""

from pathlib import Path

from . import bundles, drills, markup
from .config import LATE_PARTS, SiteConfig
from .files import compact_json, packed
from .runtime import Runtime


def languages(page: Path) -> dict[str, dict[str, str]]:
    """A language that has no file for a part gets English there."""
    return {
        language: {
            key: text
            for part in LATE_PARTS
            for name in ("en", language)
            for path in page.glob(f"{part}/locales/{name}.toml")
            for key, text in markup.read_texts(path).items()
        }
        for language in sorted(path.stem for path in page.glob("locales/*.toml"))
    }


def content(runtime: Runtime, config: SiteConfig, page: Path) -> bytes:
    if not (page / "learn").exists():
        return packed(b"{}")
    style = b"".join(bundles.bundle(runtime, page, bundles.LATE).values()).decode()
    sources = drills.sources(config, page)
    return packed(compact_json({"texts": languages(page), "style": style, "drills": sources}))
