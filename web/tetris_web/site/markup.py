"""Fill in the page's template. Whatever is put in is escaped, so text stays text."""

import html
import json
import re
import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from .config import SiteConfig
from .errors import BuildError

POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; "
    "media-src blob:; connect-src 'self'; manifest-src 'self'; worker-src 'self'; "
    "frame-src 'self'; base-uri 'none'; form-action 'none'"
)
PLACEHOLDER = re.compile(r"\{\{(.*?)\}\}")


def read_texts(path: Path) -> dict[str, str]:
    """Read a locale file as one flat table with dotted keys."""
    try:
        return dict(_flatten(tomllib.loads(path.read_text(encoding="utf-8-sig"))))
    except tomllib.TOMLDecodeError as error:
        raise BuildError(f"{path.name}: {error}") from error


def render(
    template: str,
    *,
    config: SiteConfig,
    assets: Mapping[str, str],
    texts: Mapping[str, str],
    data: Mapping[str, object],
) -> str:
    values = {
        "title": html.escape(config.title),
        "policy": POLICY,
        "theme": config.theme,
        "modes": "".join(_mode_chip(mode, config, texts) for mode in config.modes),
        "mode_description": html.escape(texts[f"mode.{config.default_mode}.description"]),
        # Inside a script element, only "<" can end the JSON early.
        "data": json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
        **{f"asset:{name}": html.escape(url) for name, url in assets.items()},
        **{f"text:{key}": html.escape(text) for key, text in texts.items()},
    }

    def fill(placeholder: re.Match[str]) -> str:
        if placeholder[1] not in values:
            raise BuildError(f"a page has the unknown placeholder {placeholder[0]}")
        return values[placeholder[1]]

    return PLACEHOLDER.sub(fill, re.sub(r"(?m)^ +(?=<)", "", template))


def squeeze_css(css: str) -> str:
    """Drop comments and layout, which count against the size of an embed's poster."""
    return re.sub(r"(?s)/\*.*?\*/\s*|(?<=[{};])\s+", "", css)


def _mode_chip(mode: str, config: SiteConfig, texts: Mapping[str, str]) -> str:
    checked = " checked" if mode == config.default_mode else ""
    return (
        f'<label class="chip"><input type="radio" name="mode" value="{html.escape(mode)}"'
        f"{checked}>{html.escape(texts[f'mode.{mode}.name'])}</label>"
    )


def _flatten(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
