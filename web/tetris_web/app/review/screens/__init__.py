"""Draws the review: its cards, a note's diagram, and the graph."""
