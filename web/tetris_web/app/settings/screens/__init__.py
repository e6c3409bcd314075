"""The Settings dialog and its panels."""
