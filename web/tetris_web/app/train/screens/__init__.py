"""Draws a puzzle, an exercise and the practice board."""
