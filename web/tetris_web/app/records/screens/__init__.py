"""Draws the page of Records and its charts."""
