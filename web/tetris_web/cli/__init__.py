"""The `fourfold` command: it builds and serves a site, tries a bot, and draws a picture."""
