"""The default site, as the page's Python sees it."""

import json

from tetris_web.app.site_data import Site
from tetris_web.site import content
from tetris_web.site.config import SiteConfig, Sources

LANGUAGES = content.languages(SiteConfig(), Sources().page)
SITE = Site(
    json.dumps({**content.site_data(SiteConfig()), "sounds": {}}), json.dumps(LANGUAGES), "en"
)
