"""Measure the game, always beside a baseline from the same run.

docs/contributing/performance.md has the methods.
"""
