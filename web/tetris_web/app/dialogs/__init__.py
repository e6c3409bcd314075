"""Dialogs. Each is built when it opens, and is gone when it closes."""
