"""Searches for where a piece can go, and by which buttons. No time passes between two moves."""
