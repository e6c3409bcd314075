"""Write the service worker and the manifest, which let the site work offline and be installed."""

import base64
import hashlib
import json
from collections.abc import Mapping

from .config import SiteConfig
from .files import Files

PAGE = "offline.html"  # a template, which is published only inside sw.js
# Each icon's size and purpose, by its name in static/icons/.
APP_ICONS = {
    "icon-192.png": ("192x192", "any"),
    "icon-512.png": ("512x512", "any"),
    "icon-maskable.png": ("512x512", "maskable"),
}


def service_worker(
    script: bytes, release: str, pages: Mapping[str, Files], offline_page: bytes = b""
) -> bytes:
    """Return sw.js for a release.

    `pages` gives the files that each page needs offline, and a page that is to be kept must contain
    `release`. With no connection, `offline_page` stands in for any that has not been kept.
    """
    listing = {
        page: {name: _integrity(content) for name, content in sorted(files.items())}
        for page, files in pages.items()
    }
    facts = {"id": release, "pages": listing, "offlinePage": offline_page.decode()}
    return f"self.RELEASE = {json.dumps(facts)};\n".encode() + script


def app_manifest(config: SiteConfig, description: str, assets: Mapping[str, str]) -> bytes:
    # With no "id", an app is known by its start address. An id would be relative to the
    # origin, which other projects share.
    manifest = {
        "name": config.title,
        "description": description,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": config.background,
        "theme_color": config.background,
        "icons": [
            {"src": assets[name], "sizes": sizes, "type": "image/png", "purpose": purpose}
            for name, (sizes, purpose) in APP_ICONS.items()
        ],
    }
    return json.dumps(manifest).encode()


def _integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
