"""The ways to get better: the coach's review, the practice board, drills and the first lesson.

It is built on `app`, and is downloaded when first wanted. Only `main` and `screens` need a browser.
"""
