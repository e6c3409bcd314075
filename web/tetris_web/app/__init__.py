"""Fourfold's own page: a folder for each feature, over four rooms that they share.

The rooms are `shell`, `ui`, `storage` and `modes`. A feature reaches another only by a route.
Only a module in a `browser` or `screens` folder, or named `screen`, touches the browser.
"""
