"""Draws the Settings dialog and its panels."""
