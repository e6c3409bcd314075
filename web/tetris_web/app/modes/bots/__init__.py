"""Bots in the page: opponents, an owner's own, and the hint in Zen. They think in a worker."""
