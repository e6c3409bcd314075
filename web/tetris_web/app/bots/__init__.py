"""Bots in the page: the opponents of Versus, and the hint in Zen. They think in a worker."""
