"""Draws the Records dialog and its charts."""
