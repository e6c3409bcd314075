"""Draws a fumen's pages and a watched bot."""
