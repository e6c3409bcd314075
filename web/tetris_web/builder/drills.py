"""List the drills that a site offers: ours and its owner's, and each one's mirror image."""

from tetris.drills.openers import SHIPPED, source

from .config import SiteConfig

BUILT_IN = ("finesse", "lesson")  # which are code, and not files
MIRRORED = "-mirrored"


def is_taken(name: str) -> bool:
    return name in (*SHIPPED, *BUILT_IN) or name.endswith(MIRRORED)


def sources(config: SiteConfig) -> dict[str, str]:
    ours = {name: source(name) for name in SHIPPED}
    return ours | {name: own.source for name, own in config.own_drills.items()}


def names(config: SiteConfig) -> list[str]:
    openers = (*SHIPPED, *config.own_drills)
    return [*(name + side for name in openers for side in ("", MIRRORED)), *BUILT_IN]


def labels(config: SiteConfig, texts: dict[str, str]) -> dict[str, str]:
    """Return the names that a language's file cannot have: the owner's, and the mirrored."""
    own = {f"drill.{name}": own.drill.name for name, own in config.own_drills.items()}
    plain = {f"drill.{name}": texts[f"drill.{name}"] for name in SHIPPED} | own
    return own | {k + MIRRORED: texts["title.mirrored"].format(name=n) for k, n in plain.items()}
