"""The reasons to come back: challenges, the Daily, records and progress; and sharing a game.

It is built on `app`, and is downloaded when first wanted. Only `main` and `screens` need a browser.
"""
