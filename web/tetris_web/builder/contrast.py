"""Mix colours that are written as #rrggbb, and measure their contrast as WCAG 2 does."""

from collections.abc import Collection
from functools import cache

BLACK, WHITE = "#000000", "#ffffff"
AA, AAA = 4.5, 7.0  # the least contrast for small text


def mix(colour: str, share: float, base: str) -> str:
    """Mix a share of `colour` into `base`, as CSS's `color-mix` does in sRGB."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(base[1:]), strict=True)
    return "#" + bytes(round(one * share + other * (1 - share)) for one, other in pairs).hex()


@cache
def luminance(colour: str) -> float:
    red, green, blue = (
        level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4
        for level in (channel / 255 for channel in bytes.fromhex(colour[1:]))
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def opposite(*grounds: str) -> str:
    """Return black or white, whichever stands out more. On any one colour it is over AA."""
    return max(BLACK, WHITE, key=lambda ink: min(contrast(ink, ground) for ground in grounds))


def readable(ink: str, grounds: Collection[str], least: float = AA) -> str:
    """Return the ink, darkened or lightened just enough to stand out on every ground."""
    limit = opposite(*grounds)
    shades = (mix(limit, percent / 100, ink) for percent in range(100))
    return next((s for s in shades if all(contrast(s, g) >= least for g in grounds)), limit)
