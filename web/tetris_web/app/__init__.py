"""Fourfold's own page.

What it does is plain Python. Only `main`, `browser/`, `screens/` and `dialogs/` touch the browser.
"""
