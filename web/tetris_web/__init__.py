"""Fourfold on the web: the code that runs in the page, and the builder of the site."""
