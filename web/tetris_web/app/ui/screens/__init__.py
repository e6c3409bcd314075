"""Draws the screens that features share. No other part of `ui` touches the browser."""
