"""A site, as the page's Python sees it."""

import json

from tetris import Rules
from tetris_web.app.site_data import Site
from tetris_web.site import content
from tetris_web.site.config import BUILT_IN_MODES, SiteConfig, Sources

LANGUAGES = content.languages(SiteConfig(), Sources().page)


def site_with(**rule_files):
    """The default site, with an owner's modes, each given as the text of its file."""
    own = {mode: Rules.from_toml(text) for mode, text in rule_files.items()}
    config = SiteConfig(modes=(*BUILT_IN_MODES, *own), own_rules=own)
    data = json.dumps({**content.site_data(config), "sounds": {}})
    return Site(data, json.dumps(content.languages(config, Sources().page)), "en")


SITE = site_with()
