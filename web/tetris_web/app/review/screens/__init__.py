"""Draws the review's card and its graph."""
