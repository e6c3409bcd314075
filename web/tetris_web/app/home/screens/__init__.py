"""Draws home and its dialogs."""
