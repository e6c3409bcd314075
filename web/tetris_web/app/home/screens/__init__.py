"""Draws the title and its dialogs."""
