"""The Daily: its game, its par and streak, its calendar, and what is shared of it.

`modes/attempts.py` says which attempt counts, since the saved games and the records go by that too.
"""
